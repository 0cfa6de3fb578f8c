#include "cli/tax/export/export-handout.h"

#include "base/error.h"
#include "cli/tax/board-option.h"
#include "cli/tax/export/export-sheets.h"
#include "figure/handout.h"

static gboolean all_pages(const char *kind) {
  return yk_board_option.page ? g_str_equal(yk_board_option.page, "all")
                              : g_str_equal(kind, "plan");
}

static gboolean has_tax_page(const YkLesson *lesson) {
  for (guint i = 0; i < yk_lesson_size(lesson); i++)
    if (yk_page_activity(yk_lesson_page(lesson, i)) == &yk_tax_activity)
      return TRUE;
  return FALSE;
}

gboolean yk_export_is_handout(const char *kind) {
  if (g_str_equal(kind, "plan"))
    return TRUE;
  const YkLesson *lesson = yk_board_option.file ? yk_board_option_lesson(NULL) : NULL;
  if (!lesson || g_str_equal(kind, "cards"))
    return FALSE;
  if (!yk_board_option.page)
    return !has_tax_page(lesson);
  guint index = 0;
  if (!yk_board_option_index(lesson, &index, NULL))
    return all_pages(kind);
  const YkPage *page = yk_lesson_page(lesson, index);
  return yk_page_activity(page) != &yk_tax_activity ||
         (yk_page_step_count(page) > 0 && !yk_board_sheets_option_given());
}

static gboolean read_paper(YkPaper *paper, GError **error) {
  const char *name = yk_sheets_option.paper;
  *paper = !name                                     ? yk_paper_usual()
           : g_ascii_strcasecmp(name, "letter") == 0 ? YK_PAPER_LETTER
                                                     : YK_PAPER_A4;
  return !name || *paper == YK_PAPER_LETTER || g_ascii_strcasecmp(name, "a4") == 0 ||
         yk_refuse(error, _("The paper must be a4 or letter."));
}

static gboolean check_options(GError **error) {
  if (!yk_board_option.file)
    return yk_refuse(error, _("“plan” needs a saved lesson, given with --file."));
  if (yk_board_sheets_option_given())
    return yk_refuse(error, _("A lesson’s sheets take no options but --title and --paper."));
  return !yk_sheets_option.title || g_utf8_strlen(yk_sheets_option.title, -1) <= YK_MAX_NAME ||
         yk_refuse(error, _("The title is longer than the limit of %d characters."), YK_MAX_NAME);
}

YkDocument *yk_export_handout(const char *kind, const YkBudget *budget, GError **error) {
  g_autofree char *title =
      yk_sheets_option.title ? g_utf8_make_valid(yk_sheets_option.title, -1) : NULL;
  YkHandout handout = {g_str_equal(kind, "plan")  ? YK_HANDOUT_PLAN
                       : g_str_equal(kind, "key") ? YK_HANDOUT_KEY
                                                  : YK_HANDOUT_WORKSHEET,
                       .count = 1, .title = title};
  if (!check_options(error) || !read_paper(&handout.paper, error) ||
      !(handout.lesson = yk_board_option_lesson(error)))
    return NULL;
  if (!yk_board_option.page || all_pages(kind))
    handout.count = yk_lesson_size(handout.lesson);
  else if (!yk_board_option_index(handout.lesson, &handout.first, error))
    return NULL;
  return yk_handout_new(&handout, budget, error);
}
