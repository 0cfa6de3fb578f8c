#include "model/tax/orders/order-text.h"

#define MOST_DIGITS 20

struct YkOrderText {
  char separator;
  guint start[YK_MAX_PICKS + 1]; /* of each pick in `line` */
  char line[YK_MAX_PICKS * (MOST_DIGITS + 1)];
};

YkOrderText *yk_order_text_new(char separator) {
  YkOrderText *text = g_new0(YkOrderText, 1);
  text->separator = separator;
  return text;
}

void yk_order_text_free(YkOrderText *text) {
  g_free(text);
}

/* printf() would take longer than finding the order did. */
static guint write_digits(char *to, guint64 card) {
  guint count = 1;
  for (guint64 left = card; left >= 10; left /= 10)
    count++;
  for (guint i = count; i-- > 0; card /= 10)
    to[i] = (char)('0' + card % 10);
  return count;
}

void yk_order_text_append(YkOrderText *text, const YkCards *order, guint kept, GString *output) {
  guint end = text->start[kept];
  for (guint i = kept; i < order->len; i++) {
    end += write_digits(text->line + end, yk_cards_at(order, i));
    text->line[end++] = text->separator;
    text->start[i + 1] = end;
  }
  if (end > 0)
    g_string_append_len(output, text->line, end - 1);
}
