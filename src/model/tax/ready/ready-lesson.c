#include "model/tax/ready/ready-lesson.h"

#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/game.h"

/* The names are on show to the class, so none gives an answer away. */
static const struct {
  const char *name, *cards;
  YkRule rule;
} pages[] = {
    {N_("Learn the game"), "1-6"},
    {N_("Find a rule"), "1-12"},
    {N_("A board with gaps"), "1 2 4 8 5 25"},
    {N_("Test a new rule"), "1 2 4 3 9 27 5 25"},
    {N_("Which card pays with the 1?"), "1 2 4 8 3 9 27 5 25"},
    {N_("A card 1 for each chain"), "1 2 4 8 3 9 27 5 25", YK_RULE_SEPARATE_ONES},
    {N_("Exit question"), "1 2 4 8 3 9 5 7 49"},
};

YkLesson *yk_tax_ready_lesson(void) {
  g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func((GDestroyNotify)yk_page_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autoptr(YkCards) cards = yk_card_text_read(pages[i].cards, NULL);
    g_autoptr(YkPage) page = yk_tax_page_new(_(pages[i].name), cards, pages[i].rule, NULL);
    /* Every first-card table starts empty, for the class's guesses. */
    g_ptr_array_add(made, yk_predicting_with(page, TRUE));
  }
  return yk_lesson_new(made);
}
