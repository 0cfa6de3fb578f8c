#include "ui/primes/views.h"

#include "base/language.h"

void yk_lab_enter(gpointer view, YkField *field, YkLabValue which) {
  g_autoptr(GError) error = NULL;
  const char *text = gtk_editable_get_text(GTK_EDITABLE(field));
  YkPage *page = yk_lab_with_text(yk_view_page(view), which, text, &error);
  if (page)
    yk_view_commit(view, page, NULL);
  else
    yk_field_refuse(field, error);
}

gboolean yk_lab_set(gpointer view, YkLabValue which, guint64 value) {
  return yk_view_lab(view)->values[which] != value &&
         yk_view_commit(view, yk_lab_with_value(yk_view_page(view), which, value), NULL);
}

const YkActivityViews yk_primes_views = {
    .kinds =
        (const YkViewKind[]){
            {"factors", N_("Factorise"), yk_primes_factors_get_type},
            {"compare", N_("GCD, LCM"), yk_primes_compare_get_type},
            {"trial", N_("Prime Test"), yk_primes_trial_get_type},
            {"sieve", N_("Sieve"), yk_primes_sieve_get_type},
            {"count", N_("Count Primes"), yk_primes_count_get_type},
            {NULL},
        },
};
