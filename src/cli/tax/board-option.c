#include "cli/tax/board-option.h"

#include "base/error.h"
#include "base/text/card-text.h"
#include "cli/number-option.h"
#include "model/lesson-file.h"

YkBoardOption yk_board_option;

const YkPage *yk_first_tax_page(const YkLesson *lesson) {
  for (guint i = 0; i < yk_lesson_size(lesson); i++)
    if (yk_page_activity(yk_lesson_page(lesson, i)) == &yk_tax_activity)
      return yk_lesson_page(lesson, i);
  return NULL;
}

const YkLesson *yk_board_option_lesson(GError **error) {
  static YkLesson *lesson;
  static GError *refusal;
  if (!lesson && !refusal)
    lesson = yk_lesson_open(yk_board_option.file ? yk_board_option.file : "-", NULL, &refusal);
  if (refusal)
    g_propagate_error(error, g_error_copy(refusal));
  return lesson;
}

const char *yk_board_option_source(char **arguments) {
  if (yk_board_option.file)
    return yk_board_option.file;
  return g_strcmp0(arguments[0], "-") == 0 ? "-" : NULL;
}

gboolean yk_board_option_all_pages(void) {
  return yk_board_option.file && g_strcmp0(yk_board_option.page, "all") == 0;
}

gboolean yk_board_option_index(const YkLesson *lesson, guint *index, GError **error) {
  guint64 number = 0;
  if (!yk_number_option_read("--page", yk_board_option.page, 1, yk_lesson_size(lesson), &number,
                             error))
    return FALSE;
  *index = (guint)number - 1;
  return TRUE;
}

static YkPage *page_from_file(GError **error) {
  const YkLesson *lesson = yk_board_option_lesson(error);
  guint index = 0;
  if (!lesson || (yk_board_option.page && !yk_board_option_index(lesson, &index, error)))
    return NULL;
  const YkPage *page =
      yk_board_option.page ? yk_lesson_page(lesson, index) : yk_first_tax_page(lesson);
  if (!page)
    yk_refuse(error, _("The lesson has no Tax Collector page."));
  else if (yk_page_activity(page) != &yk_tax_activity)
    yk_refuse(error, _("Page %u is not a Tax Collector page."), index + 1);
  else
    return yk_page_ref(page);
  return NULL;
}

static YkPage *find_page(char **arguments, GError **error) {
  g_autofree char *joined = g_strjoinv(" ", arguments);
  g_autofree char *text = g_utf8_make_valid(joined, -1);
  if (yk_board_option.file && arguments[0]) {
    yk_refuse(error, _("Give a board or --file, not both."));
    return NULL;
  }
  if (yk_board_option.file || g_str_equal(text, "-"))
    return page_from_file(error);
  if (yk_board_option.page) {
    yk_refuse(error, _("--page needs a saved lesson, given with --file."));
    return NULL;
  }
  g_autoptr(YkCards) cards = yk_card_text_read(text, error);
  return cards ? yk_tax_page_new("", cards, YK_RULE_SHARED_ONE, error) : NULL;
}

YkPage *yk_board_option_page(char **arguments, GError **error) {
  g_autoptr(YkPage) page = find_page(arguments, error);
  if (page && yk_board_size(yk_tax_board(page)) == 0) {
    yk_refuse(error, _("The page has no cards."));
    return NULL;
  }
  if (!page || !yk_board_option.separate_ones)
    return g_steal_pointer(&page);
  g_autoptr(YkCards) cards = yk_tax_cards(page);
  return yk_tax_with_board(page, cards, YK_RULE_SEPARATE_ONES, error);
}

YkBoard *yk_board_option_read(char **arguments, GError **error) {
  g_autoptr(YkPage) page = yk_board_option_page(arguments, error);
  return page ? yk_board_ref(yk_tax_board(page)) : NULL;
}
