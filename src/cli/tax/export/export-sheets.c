#include "cli/tax/export/export-sheets.h"

#include "base/error.h"
#include "base/file.h"
#include "cli/number-option.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/export/export-handout.h"
#include "draw/export.h"
#include "draw/tax/sheets/sheets.h"
#include "model/tax/sheets/sheet-plan.h"

#include <math.h>

YkSheetsOption yk_sheets_option;
static const YkSheetsOption *const option = &yk_sheets_option;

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

static gboolean query_given(void) {
  return option->recipe || option->size || option->largest || option->seed;
}

gboolean yk_board_sheets_option_given(void) {
  return option->factors || option->questions || option->class_set || query_given();
}

gboolean yk_sheets_option_given(void) {
  return option->title || option->paper || yk_board_sheets_option_given();
}

static gboolean read_class_set(YkSheetPlan *plan, GError **error) {
  guint64 count = plan->count, size = plan->query.size, seed = plan->query.seed;
  plan->class_set |= option->class_set != NULL;
  if (!plan->class_set && query_given())
    return yk_refuse(error, _("--recipe, --size, --largest and --seed need --class-set."));
  if (!yk_number_option_read("--class-set", option->class_set, 1, YK_MAX_CLASS_SET, &count,
                             error) ||
      !yk_number_option_read("--size", option->size, YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE,
                             &size, error) ||
      !yk_number_option_read("--largest", option->largest, 1, YK_FINDER_LARGEST,
                             &plan->query.largest, error) ||
      !yk_number_option_read("--seed", option->seed, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  plan->count = (guint)count;
  plan->query.size = (guint)size;
  plan->query.seed = (guint32)seed;
  return !option->recipe || yk_recipe_read(option->recipe, &plan->query.recipe, error);
}

/* The sheet numbers its questions, so numbers in the file, as “Copy” writes them, are dropped. */
static gboolean read_questions(YkSheetPlan *plan, GError **error) {
  g_autofree char *text = yk_file_read(option->questions, 1, error);
  if (!text)
    return FALSE;
  g_auto(GStrv) lines =
      g_regex_split_simple("(?:^|\\R)\\s*(?:\\d+[.)]\\h+)?", text, 0, G_REGEX_MATCH_NOTEMPTY);
  g_ptr_array_set_size(plan->questions, 0);
  for (char **line = lines; *line; line++)
    g_ptr_array_add(plan->questions, g_strdup(*line));
  return TRUE;
}

static void replace_text(char **field, const char *text) {
  if (!text)
    return;
  g_free(*field);
  *field = g_utf8_make_valid(text, -1);
}

static YkPage *read_page(char **arguments, GError **error) {
  if (option->class_set && (*arguments || yk_board_option.separate_ones)) {
    yk_refuse(error, _("A class set takes its boards from the finder, under the usual rule. Leave "
                       "out BOARD and --separate-ones."));
    return NULL;
  }
  g_autoptr(YkPage) page = option->class_set && !yk_board_option.file
                               ? yk_page_new_default(&yk_tax_activity)
                               : yk_board_option_page(arguments, error);
  if (!page)
    return NULL;
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  g_autofree char *paper = option->paper ? g_ascii_strdown(option->paper, -1) : NULL;
  replace_text(&plan->title, option->title);
  replace_text(&plan->paper, paper);
  plan->factors |= option->factors;
  if (!read_class_set(plan, error) || (option->questions && !read_questions(plan, error)))
    return NULL;
  return yk_page_with_sheet_plan(page, plan, error);
}

gboolean yk_export_sheets(const char *kind, char **arguments, const char *path, GError **error) {
  YkFormat format = YK_FORMAT_PDF;
  if (!yk_format_of_path(path, &format, NULL) || format != YK_FORMAT_PDF)
    return yk_refuse(error, _("Sheets are saved as PDF, so the file’s name must end in .pdf."));
  const gboolean handout = !*arguments && yk_export_is_handout(kind);
  if (*arguments && g_str_equal(kind, "plan"))
    return yk_refuse(error, _("“plan” needs a saved lesson, given with --file."));
  g_autoptr(YkPage) page = handout ? NULL : read_page(arguments, error);
  if (!handout && !page)
    return FALSE;
  YkBudget budget = yk_budget(INFINITY);
  yk_progress_begin(&budget, _("Making the sheets"));
  g_autoptr(YkDocument) document = handout ? yk_export_handout(kind, &budget, error)
                                           : yk_sheets_new(page, kind_of(kind), &budget, error);
  g_autoptr(GBytes) pdf = document ? yk_document_pdf(document, &budget, error) : NULL;
  yk_progress_end();
  return pdf && yk_file_write(path, pdf, error);
}
