#include "model/tax/orders/orders-csv.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "model/tax/orders/free-picks.h"
#include "model/tax/orders/order-text.h"

#include <math.h>

static gboolean refuse_rows(GError **error) {
  g_autofree char *most = yk_number_text(YK_MAX_CSV_ROWS);
  return yk_refuse(error, _("A CSV file can hold at most %s orders, and there are more."), most);
}

static gboolean refuse_size(GError **error) {
  return yk_refuse(error, _("These orders would make a CSV file of more than %d MB."),
                   YK_MAX_CSV_MEGABYTES);
}

gboolean yk_orders_csv_may_fit(const YkSolution *solution, guint64 limit, GError **error) {
  const double rows = MIN((double)limit, tgamma(MIN(yk_most_free_picks(solution), 20) + 1));
  g_autofree char *row = yk_cards_join(yk_solution_order(solution), ",");
  if (rows > YK_MAX_CSV_ROWS)
    return refuse_rows(error);
  return rows * (double)strlen(row) <= YK_MAX_CSV_MEGABYTES << 20 || refuse_size(error);
}

static GString *header(guint columns) {
  GString *text = g_string_new("\xEF\xBB\xBF");
  for (guint column = 1; column <= MAX(columns, 1); column++) {
    if (column > 1)
      g_string_append_c(text, ',');
    g_string_append_printf(text, C_("column of a table", "Pick %u"), column);
  }
  return g_string_append(text, "\r\n");
}

GBytes *yk_orders_csv(YkOrderIter *iter, guint64 limit, GError **error) {
  g_autoptr(YkOrderText) line = yk_order_text_new(',');
  g_autoptr(GString) rows = g_string_new(NULL);
  guint columns = 0;
  const YkCards *order;
  for (guint64 row = 0; row < limit && (order = yk_order_iter_next(iter)); row++) {
    if (row == YK_MAX_CSV_ROWS) {
      refuse_rows(error);
      return NULL;
    }
    yk_order_text_append(line, order, yk_order_iter_kept(iter), rows);
    g_string_append(rows, "\r\n");
    columns = MAX(columns, order->len);
    if (rows->len > (gsize)YK_MAX_CSV_MEGABYTES << 20) {
      refuse_size(error);
      return NULL;
    }
  }
  g_autoptr(GString) top = header(columns);
  g_string_prepend_len(rows, top->str, (gssize)top->len);
  return g_string_free_to_bytes(g_steal_pointer(&rows));
}
