#include "figure/tax/sheets/sheets.h"

#include "base/error.h"
#include "base/language.h"
#include "draw/tax/proof/proof-paper.h"
#include "figure/tax/sheets/key-content.h"
#include "model/tax/proof/prover.h"

#define COUNTING_BOXES_SECONDS 1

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
  if (sheet->set->code)
    g_string_append_printf(footer, " · %s %s", _("Class set"), sheet->set->code);
  if (yk_board_rule(sheet->board) == YK_RULE_SEPARATE_ONES)
    g_string_append_printf(footer, " · %s", _("Separate ones"));
  yk_document_end(sheet->document, footer->str);
}

static void add_empty_boxes(const YkSheet *sheet, const YkBudget *budget) {
  const YkBudget solving = yk_budget_slice(budget, COUNTING_BOXES_SECONDS);
  g_autoptr(YkSolution) solution = yk_board_size(sheet->board) <= YK_GOAL_MOST_CARDS
                                       ? yk_solve_small(sheet->board, &solving)
                                       : NULL;
  g_autoptr(YkProof) proof =
      solution ? yk_prove_without_cases(sheet->board, yk_solution_best(solution)) : NULL;
  yk_paper_heading(sheet->document, _("Prove that no game scores more"), 250);
  yk_empty_boxes_add(sheet->document, sheet->board, yk_empty_boxes_count(proof));
}

static void add_part(const YkSheet *sheet, YkSheetKind kind, const YkBudget *budget) {
  yk_document_begin(sheet->document);
  if (kind == YK_SHEET_KEY) {
    g_autoptr(YkKeyContent) content =
        yk_key_content_new(sheet->board, yk_document_rest(sheet->document).width, budget);
    yk_key_add(sheet, content);
  } else {
    yk_worksheet_add(sheet);
    if (sheet->plan->boxes)
      add_empty_boxes(sheet, budget);
  }
  end_part(sheet);
}

/* The sheet that serves all the boards at once. */
static void add_whole_set(const YkSheet *sheet, YkSheetKind kind, const YkBudget *budget) {
  yk_document_begin(sheet->document);
  if (kind == YK_SHEET_KEY) {
    g_autoptr(GArray) rows = yk_key_rows_new(sheet->set, budget);
    yk_set_key_add(sheet, &g_array_index(rows, YkKeyRow, 0));
  } else {
    yk_cut_outs_add(sheet);
  }
  end_part(sheet);
}

static gboolean add_parts(YkSheet *sheet, YkSheetKind kind, const YkBudget *budget,
                          GError **error) {
  const YkBoardSet *set = sheet->set;
  if (kind == YK_SHEET_CARDS || (kind == YK_SHEET_KEY && set->is_class_set)) {
    add_whole_set(sheet, kind, budget);
    if (kind == YK_SHEET_CARDS || !sheet->plan->full_keys)
      return TRUE;
  }
  for (guint i = 0; i < set->boards->len; i++) {
    if (i > 0 && yk_budget_spent(budget))
      return yk_fail(error, _("Stopped before the last page."));
    sheet->board = yk_board_set_at(set, i);
    sheet->number = set->is_class_set ? i + 1 : 0;
    add_part(sheet, kind, budget);
    yk_budget_report(budget, (i + 1.0) / set->boards->len);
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
  YkSheet sheet = {document, plan, set, title, yk_sheet_kind_name(kind), yk_board_set_at(set, 0)};
  return add_parts(&sheet, kind, budget, error) ? g_steal_pointer(&document) : NULL;
}
