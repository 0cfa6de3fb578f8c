#include "figure/tax/sheets/sheets.h"

#include "base/error.h"
#include "base/language.h"
#include "draw/tax/sheets/sheet.h"
#include "figure/tax/orders/whole-picture.h"
#include "model/tax/sheets/board-set.h"

/* For one board. Past these, the key says what is not proven. */
#define SOLVING_SECONDS 30
#define TABLE_SECONDS 20
#define PICTURE_SECONDS 5

const char *yk_sheet_kind_name(YkSheetKind kind) {
  static const char *const names[YK_SHEET_KINDS] = {N_("Worksheet"), N_("Answer key"),
                                                    N_("Cards to cut out")};
  return _(names[kind]);
}

YkPaper yk_sheets_paper(const YkSheetPlan *plan) {
  if (!*plan->paper)
    return yk_paper_usual();
  return g_str_equal(plan->paper, "letter") ? YK_PAPER_LETTER : YK_PAPER_A4;
}

/* A class set's footer names the set, so that a sheet is never marked with another set's key. */
static void end_part(const YkSheet *sheet) {
  g_autoptr(GString) footer = g_string_new(sheet->kind_name);
  if (sheet->number) {
    g_string_append(footer, " · ");
    g_string_append_printf(footer, _("Board %u"), sheet->number);
  }
  if (sheet->code)
    g_string_append_printf(footer, " · %s %s", _("Class set"), sheet->code);
  if (yk_board_rule(sheet->board) == YK_RULE_SEPARATE_ONES)
    g_string_append_printf(footer, " · %s", _("Separate ones"));
  yk_document_end(sheet->document, footer->str);
}

static void solve(const YkBoard *board, const YkBudget *budget, GPtrArray *solutions,
                  GPtrArray *tables) {
  g_autoptr(YkPosition) start = yk_position_new(board);
  YkBudget solving = yk_budget_slice(budget, SOLVING_SECONDS);
  YkSolution *solution = yk_solve(start, &solving);
  YkBudget tabling = yk_budget_slice(budget, TABLE_SECONDS);
  g_ptr_array_add(solutions, solution);
  g_ptr_array_add(tables, yk_first_table_new(solution, &tabling));
}

static void add_key(YkSheet sheet, const YkSolution *solution, const YkFirstTable *table,
                    const YkBudget *budget) {
  const YkBudget drawing = yk_budget_slice(budget, PICTURE_SECONDS);
  g_autoptr(YkScene) picture =
      yk_solution_has_sets(solution)
          ? yk_order_picture_best(solution, yk_document_rest(sheet.document).width,
                                  YK_KEY_PICTURE_HEIGHT, &drawing)
          : NULL;
  sheet.picture = picture;
  yk_key_add(&sheet, solution, table, budget);
}

static gboolean add_parts(YkSheet *sheet, YkSheetKind kind, GPtrArray *boards,
                          const YkBudget *budget, GError **error) {
  g_autoptr(GPtrArray) solutions =
      g_ptr_array_new_with_free_func((GDestroyNotify)yk_solution_unref);
  g_autoptr(GPtrArray) tables =
      g_ptr_array_new_with_free_func((GDestroyNotify)yk_first_table_unref);
  for (guint i = 0; kind == YK_SHEET_KEY && i < boards->len; i++)
    solve(boards->pdata[i], budget, solutions, tables);
  if (solutions->len > 1) {
    yk_document_begin(sheet->document);
    yk_key_add_overview(sheet, solutions, tables);
    end_part(sheet);
  }
  for (guint i = 0; i < boards->len; i++) {
    if (i > 0 && yk_budget_spent(budget))
      return yk_fail(error, _("Stopped before the last page."));
    sheet->board = boards->pdata[i];
    sheet->number = sheet->plan->class_set ? i + 1 : 0;
    yk_document_begin(sheet->document);
    if (kind == YK_SHEET_KEY)
      add_key(*sheet, solutions->pdata[i], tables->pdata[i], budget);
    else
      (kind == YK_SHEET_WORKSHEET ? yk_worksheet_add : yk_cut_outs_add)(sheet);
    end_part(sheet);
    yk_budget_report(budget, (i + 1.0) / boards->len);
  }
  return TRUE;
}

YkDocument *yk_sheets_new(const YkPage *page, YkSheetKind kind, const YkBudget *budget,
                          GError **error) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  g_autoptr(YkBoardSet) set = yk_board_set_new(page, budget, error);
  if (!set)
    return NULL;
  const char *title = *plan->title ? plan->title : yk_page_title(page);
  g_autofree char *name = g_strdup_printf("%s - %s", title, yk_sheet_kind_name(kind));
  g_autoptr(YkDocument) document = yk_document_new(yk_sheets_paper(plan), name);
  YkSheet sheet = {document,         plan, title, yk_sheet_kind_name(kind), set->boards->pdata[0],
                   .code = set->code};
  return add_parts(&sheet, kind, set->boards, budget, error) ? g_steal_pointer(&document) : NULL;
}
