/* How long the window waits for a new number on a Primes page: the page, and each figure in full.
 */
#include "figure/primes/figures.h"

#include <stdio.h>
#include <time.h>

#define TARGET_MILLISECONDS 100

static gboolean measure(const char *number, const char *others) {
  g_autofree char *setup =
      g_strdup_printf("{\"number\": \"%s\", \"trial\": \"%s\", \"compare\": [\"%s\", %s]}", number,
                      number, number, others);
  gboolean good = TRUE;
  for (const YkFigure *const *figure = yk_activity_figures(&yk_primes_activity);
       *figure != &yk_prime_count_figure; figure++) {
    const clock_t start = clock();
    g_autoptr(YkPage) page =
        yk_page_new(&yk_primes_activity, "", json_from_string(setup, NULL), NULL, NULL);
    g_autoptr(YkScene) scene =
        yk_figure_scene(*figure, &(YkFigureState){page, YK_REVEAL_ALL}, (YkRect){0, 0, 1340, 550});
    const double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%s, %s: %.1f ms (target %d ms)\n", number, (*figure)->id, milliseconds,
           TARGET_MILLISECONDS);
    good &= milliseconds <= TARGET_MILLISECONDS;
  }
  return good;
}

int main(void) {
  /* The window has loaded its fonts long before. */
  yk_text_width((YkFont){16}, "2 × 3");
  yk_text_width((YkFont){16, .bold = TRUE}, "2 × 3");
  gboolean good = measure("360", "\"84\"");
  good &= measure("2^63", "\"3^40\", \"6^24\", \"10^19\", \"15^16\"");
  good &= measure("18401055938125660800", "\"897612484786617600\"");
  good &= measure("18446743979220271189", "\"18446744030759878681\", \"18446744073709551557\"");
  return !good;
}
