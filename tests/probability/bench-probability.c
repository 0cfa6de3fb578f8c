/* How long the window waits for an edit of a Probability page: the new page, and its scene. */
#include "draw/probability/scenes.h"
#include "model/probability/draws.h"

#include <stdio.h>
#include <time.h>

#define TARGET_MILLISECONDS 50

static YkScene *scene_of(const YkProbability *state, guint view) {
  switch (view) {
  case 0:
    return yk_events_scene((YkRect){0, 0, 980, 370}, state);
  case 1:
    return yk_diagram_scene(state, YK_DIAGRAM_ANSWER, FALSE, FALSE);
  case 2:
    return yk_formulas_scene(state, G_MAXUINT, FALSE);
  default:
    return yk_draws_scene(state, TRUE, FALSE);
  }
}

static gboolean measure(const char *outcomes, const char *a, const char *expected) {
  static const char *const views[] = {"events", "diagram", "formulas", "100,000 draws"};
  g_autoptr(YkPage) opening = yk_page_new_default(&yk_probability_activity);
  g_autoptr(YkPage) cards = yk_probability_with_outcomes(opening, outcomes, NULL);
  gboolean good = TRUE;
  for (guint view = 0; view < G_N_ELEMENTS(views); view++) {
    clock_t start = clock();
    g_autoptr(YkPage) edited = yk_probability_with_event(cards, 0, a, NULL);
    g_autoptr(YkPage) page = yk_probability_after_draws(edited, YK_MAX_DRAWS, NULL);
    g_autoptr(YkScene) scene = scene_of(yk_probability(page), view);
    double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    g_autofree char *answer =
        yk_chances_text(yk_probability(page)->experiment->chances, YK_EVENT_A, YK_EVENT_ALL);
    g_assert_cmpstr(answer, ==, expected);
    printf("%s, %s, %s: %.1f ms (target %d ms)\n", outcomes, a, views[view], milliseconds,
           TARGET_MILLISECONDS);
    good &= milliseconds <= TARGET_MILLISECONDS;
  }
  return good;
}

int main(void) {
  /* The window has loaded its fonts long before. */
  yk_text_width((YkFont){16}, "P(Aᶜ∩B)");
  yk_text_width((YkFont){16, .bold = TRUE}, "P(Aᶜ∩B)");
  gboolean good = measure("1-10", "odd", "1/2");
  good &= measure("1-200", "prime", "23/100");
  good &= measure("1-5000", "prime", "669/5000");
  good &= measure("999999995001-1000000000000", "multiples of 8", "1/8");
  return !good;
}
