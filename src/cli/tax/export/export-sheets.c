#include "cli/tax/export/export-sheets.h"

#include "base/error.h"
#include "base/file.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/sheets-option.h"
#include "draw/export.h"
#include "figure/handout.h"
#include "figure/tax/sheets/sheets.h"

#include <math.h>

static YkSheetKind kind_of(const char *word) {
  static const char *const words[YK_SHEET_KINDS] = {"worksheet", "key", "cards"};
  YkSheetKind kind = 0;
  while (kind < YK_SHEET_KINDS && !g_str_equal(word, words[kind]))
    kind++;
  return kind;
}

gboolean yk_export_is_sheet(const char *kind) {
  return kind_of(kind) < YK_SHEET_KINDS || g_str_equal(kind, "plan");
}

/* Whether the options ask for a lesson's steps, and not for a board's own sheets. */
static gboolean is_handout(const char *kind, char **arguments) {
  if (g_str_equal(kind, "plan"))
    return TRUE;
  const YkLesson *lesson = yk_board_option.file ? yk_board_option_lesson(NULL) : NULL;
  if (!lesson || *arguments || kind_of(kind) == YK_SHEET_CARDS)
    return FALSE;
  if (!yk_board_option.page)
    return !yk_first_tax_page(lesson);
  guint index = 0;
  if (!yk_board_option_index(lesson, &index, NULL))
    return yk_board_option_all_pages();
  const YkPage *page = yk_lesson_page(lesson, index);
  return yk_page_activity(page) != &yk_tax_activity ||
         (yk_page_step_count(page) > 0 && !yk_board_sheets_option_given() &&
          !yk_board_option.separate_ones);
}

static gboolean read_pages(char **arguments, YkHandout *handout, GError **error) {
  if (*arguments || !yk_board_option.file)
    return yk_refuse(error, _("“plan” needs a saved lesson, given with --file."));
  if (yk_board_sheets_option_given() || yk_board_option.separate_ones)
    return yk_refuse(error, _("A lesson’s sheets take no options but --title and --paper."));
  handout->lesson = yk_board_option_lesson(error);
  if (!handout->lesson)
    return FALSE;
  const gboolean all = !yk_board_option.page || yk_board_option_all_pages();
  handout->count = all ? yk_lesson_size(handout->lesson) : 1;
  return all || yk_board_option_index(handout->lesson, &handout->first, error);
}

static YkDocument *handout_new(const char *kind, char **arguments, YkBudget *budget,
                               GError **error) {
  YkHandout handout = {g_str_equal(kind, "plan")       ? YK_HANDOUT_PLAN
                       : kind_of(kind) == YK_SHEET_KEY ? YK_HANDOUT_KEY
                                                       : YK_HANDOUT_WORKSHEET};
  g_autoptr(YkSheetPlan) plan =
      read_pages(arguments, &handout, error) ? yk_sheets_option_plan(error) : NULL;
  if (!plan)
    return NULL;
  handout.title = *plan->title ? plan->title : NULL;
  handout.paper = yk_sheets_paper(plan);
  yk_progress_begin(budget, _("Making the sheets"));
  return yk_handout_new(&handout, budget, error);
}

static YkDocument *sheets_new(const char *kind, char **arguments, YkBudget *budget,
                              GError **error) {
  g_autoptr(YkPage) page = yk_sheets_option_page(arguments, error);
  if (!page)
    return NULL;
  yk_progress_begin(budget, _("Making the sheets"));
  return yk_sheets_new(page, kind_of(kind), budget, error);
}

gboolean yk_export_sheets(const char *kind, char **arguments, const char *path, GError **error) {
  YkFormat format = YK_FORMAT_PDF;
  if (!yk_format_of_path(path, &format, NULL) || format != YK_FORMAT_PDF)
    return yk_refuse(error, _("Sheets are saved as PDF, so the file’s name must end in .pdf."));
  YkBudget budget = yk_budget(INFINITY);
  g_autoptr(YkDocument) document =
      (is_handout(kind, arguments) ? handout_new : sheets_new)(kind, arguments, &budget, error);
  g_autoptr(GBytes) pdf = document ? yk_document_pdf(document, &budget, error) : NULL;
  yk_progress_end();
  return pdf && yk_file_write(path, pdf, error);
}
