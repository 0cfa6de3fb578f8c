/* The options of `export worksheet`: a board, a lesson or a class set, and how its sheets look. */
#pragma once

#include "base/language.h"
#include "model/tax/sheets/board-set.h"

typedef struct {
  char *class_set, *levels[YK_LEVELS], *recipe, *size, *largest, *seed;
  char *title, *paper, *questions;
  gboolean factors, boxes, full_keys;
} YkSheetsOption;

extern YkSheetsOption yk_sheets_option;

/* Put YK_BOARD_OPTION_ENTRIES and the first of these, or both, among the command's GOptionEntry. */
// clang-format off
#define YK_CLASS_SET_OPTION_ENTRIES                                                                \
  {"class-set", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.class_set,                          \
   N_("Class set: this many boards of one kind, in place of BOARD"), "N"},                         \
  {"easy", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.levels[YK_GOAL_EASY],                    \
   N_("Class set of mixed levels: this many easy boards"), "N"},                                   \
  {"middle", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.levels[YK_GOAL_MIDDLE],                \
   N_("Class set of mixed levels: this many middle boards"), "N"},                                 \
  {"hard", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.levels[YK_GOAL_HARD],                    \
   N_("Class set of mixed levels: this many hard boards"), "N"},                                   \
  {"recipe", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.recipe,                                \
   N_("Class set: the kind of board, as for “find”; all-fail unless given"), N_("RECIPE")},        \
  {"size", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.size,                                    \
   N_("Class set: the cards on a board"), "N"},                                                    \
  {"largest", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.largest,                              \
   N_("Class set: the largest card"), "N"},                                                        \
  {"seed", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.seed,                                    \
   N_("Class set: the same seed gives the same boards; 1 unless given"), "N"}

#define YK_SHEETS_OPTION_ENTRIES                                                                   \
  {"title", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.title,                                  \
   N_("Sheets: the title at the top"), N_("TEXT")},                                                \
  {"paper", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.paper,                                  \
   N_("Sheets: the size of the paper"), "a4|letter"},                                              \
  {"factors", 0, 0, G_OPTION_ARG_NONE, &yk_sheets_option.factors,                                  \
   N_("Sheets: print prime factors on the cards")},                                                \
  {"questions", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.questions,                          \
   N_("Sheets: a text file of your own questions, one to a line"), N_("PATH")},                    \
  {"boxes", 0, 0, G_OPTION_ARG_NONE, &yk_sheets_option.boxes,                                      \
   N_("Sheets: end a worksheet with empty boxes for a proof")},                                    \
  {"full-keys", 0, 0, G_OPTION_ARG_NONE, &yk_sheets_option.full_keys,                              \
   N_("Sheets: add a full key for each board of a class set")}
// clang-format on

/* Whether any of the options above was given. */
gboolean yk_sheets_option_given(void);

/* The same, but for --title and --paper. */
gboolean yk_board_sheets_option_given(void);

/* The usual plan with --title and --paper alone, for a whole lesson. The caller frees it. */
YkSheetPlan *yk_sheets_option_plan(GError **error);

/* The page that `arguments`, the board options and these options name, with its class set found and
 * stored. Standard error is told if boards repeat. The caller frees it. */
YkPage *yk_sheets_option_page(char **arguments, GError **error);
