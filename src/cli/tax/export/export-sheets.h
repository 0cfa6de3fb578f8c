/* `export worksheet`, `export key` and `export cards`. */
#pragma once

#include "base/language.h"

typedef struct {
  char *title, *paper, *questions, *class_set, *recipe, *size, *largest, *seed;
  gboolean factors;
} YkSheetsOption;

extern YkSheetsOption yk_sheets_option;

/* Put these among the command's GOptionEntry. */
// clang-format off
#define YK_SHEETS_OPTION_ENTRIES                                                                   \
  {"title", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.title,                                  \
   N_("Sheets: the title at the top"), N_("TEXT")},                                                \
  {"paper", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.paper,                                  \
   N_("Sheets: the size of the paper"), "a4|letter"},                                              \
  {"factors", 0, 0, G_OPTION_ARG_NONE, &yk_sheets_option.factors,                                  \
   N_("Sheets: print prime factors on the cards")},                                                \
  {"questions", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.questions,                          \
   N_("Sheets: a text file of your own questions, one to a line"), N_("PATH")},                    \
  {"class-set", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.class_set,                          \
   N_("Sheets: this many different boards from the finder, in place of BOARD"), "N"},              \
  {"recipe", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.recipe,                                \
   N_("Class set: the kind of board, as for “find”; all-fail unless given"), N_("RECIPE")},        \
  {"size", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.size,                                    \
   N_("Class set: the cards on a board; 12 unless given"), "N"},                                   \
  {"largest", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.largest,                              \
   N_("Class set: the largest card; 100 unless given"), "N"},                                      \
  {"seed", 0, 0, G_OPTION_ARG_FILENAME, &yk_sheets_option.seed,                                    \
   N_("Class set: the same seed gives the same boards; 1 unless given"), "N"}
// clang-format on

gboolean yk_export_is_sheet(const char *kind);

/* Whether any of the options above was given. */
gboolean yk_sheets_option_given(void);

/* The same, but for --title and --paper. */
gboolean yk_board_sheets_option_given(void);

/* Reads the board from `arguments` and the board options, and writes the PDF to `path`. */
gboolean yk_export_sheets(const char *kind, char **arguments, const char *path, GError **error);
