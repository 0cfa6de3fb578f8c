/* BOARD, --file, --page and --separate-ones, as every Tax Collector command takes them. */
#pragma once

#include "base/language.h"
#include "model/lesson.h"
#include "model/tax/game.h"

typedef struct {
  char *file, *page;
  gboolean separate_ones;
} YkBoardOption;

extern YkBoardOption yk_board_option;

/* Put these among the command's GOptionEntry. */
// clang-format off
#define YK_BOARD_OPTION_ENTRIES                                                                    \
  {"file", 0, 0, G_OPTION_ARG_FILENAME, &yk_board_option.file,                                     \
   N_("Read the board from text, CSV or a saved lesson; - is standard input"), N_("PATH")},        \
  {"page", 0, 0, G_OPTION_ARG_FILENAME, &yk_board_option.page,                                     \
   N_("Use this page of a saved lesson"), "N"},                                                    \
  {"separate-ones", 0, 0, G_OPTION_ARG_NONE, &yk_board_option.separate_ones,                       \
   N_("Give each chain a card 1 of its own")}
// clang-format on

/* The page that the options or the board text in `arguments` name. The caller frees it. */
YkPage *yk_board_option_page(char **arguments, GError **error);

/* The lesson that --file names, which is read only once. Borrowed. */
const YkLesson *yk_board_option_lesson(GError **error);

/* The file that the board comes from, "-" for standard input, or NULL. */
const char *yk_board_option_source(char **arguments);

/* Borrowed; NULL if it has none. */
const YkPage *yk_first_tax_page(const YkLesson *lesson);

/* Whether --file was given with "--page all". */
gboolean yk_board_option_all_pages(void);

/* The index that --page names. */
gboolean yk_board_option_index(const YkLesson *lesson, guint *index, GError **error);

/* Only that page's board. The caller frees it. */
YkBoard *yk_board_option_read(char **arguments, GError **error);
