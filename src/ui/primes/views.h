/* The views of a Primes page. */
#pragma once

#include "figure/primes/figures.h"
#include "ui/view.h"
#include "ui/widgets/field.h"

/* A figure under a field for its number. Unless a subclass says otherwise, that is the number to
 * factorise. */
#define YK_TYPE_NUMBER_VIEW (yk_number_view_get_type())
G_DECLARE_DERIVABLE_TYPE(YkNumberView, yk_number_view, YK, NUMBER_VIEW, YkView)

struct _YkNumberViewClass {
  YkViewClass parent_class;
  YkPrimesValue value;
  const char *advice; /* marked with N_(); optional, like the next */
  void (*activate)(YkView *view, guint64 id);
};

/* For a subclass's init(): these add a control beside the number or in the foot, and return it. */
gpointer yk_number_view_add_setup(gpointer view, gpointer control);
gpointer yk_number_view_add_tool(gpointer view, gpointer control);

/* Adds a field with its name before it, by one of those two. `entered` gets the view first. */
YkField *yk_number_view_add_field(gpointer view, gpointer (*add)(gpointer, gpointer),
                                  const char *name, GCallback entered);

G_DECLARE_FINAL_TYPE(YkTreesView, yk_trees_view, YK, TREES_VIEW, YkNumberView)
G_DECLARE_FINAL_TYPE(YkSieveView, yk_sieve_view, YK, SIEVE_VIEW, YkNumberView)
G_DECLARE_FINAL_TYPE(YkTrialView, yk_trial_view, YK, TRIAL_VIEW, YkNumberView)
G_DECLARE_FINAL_TYPE(YkPrimeCountView, yk_prime_count_view, YK, PRIME_COUNT_VIEW, YkNumberView)
G_DECLARE_FINAL_TYPE(YkCompareView, yk_compare_view, YK, COMPARE_VIEW, YkView)

static inline const YkPrimesPage *yk_view_primes(gpointer view) {
  return yk_primes_page(yk_view_page(view));
}
