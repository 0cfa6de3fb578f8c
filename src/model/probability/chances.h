/* Two events A and B, as the exact probabilities of the four regions of their Venn diagram. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* Bit 0 says "in A", and bit 1 "in B". */
typedef enum {
  YK_REGION_NEITHER,
  YK_REGION_ONLY_A,
  YK_REGION_ONLY_B,
  YK_REGION_BOTH,
  YK_REGIONS,
} YkRegion;

/* An event is a set of regions, one bit each, so & and | are ∩ and ∪. */
typedef guint YkEvent;
enum {
  YK_EVENT_BOTH = 1 << YK_REGION_BOTH,
  YK_EVENT_A = YK_EVENT_BOTH | 1 << YK_REGION_ONLY_A,
  YK_EVENT_B = YK_EVENT_BOTH | 1 << YK_REGION_ONLY_B,
  YK_EVENT_EITHER = YK_EVENT_A | YK_EVENT_B,
  YK_EVENT_ALL = (1 << YK_REGIONS) - 1,
  YK_EVENT_NOT_A = YK_EVENT_ALL ^ YK_EVENT_A,
  YK_EVENT_NOT_B = YK_EVENT_ALL ^ YK_EVENT_B,
};

static inline gboolean yk_event_has(YkEvent event, YkRegion region) {
  return (event >> region & 1) != 0;
}

/* "A∩B" or "Aᶜ", for the events named above. */
const char *yk_event_symbol(YkEvent event);

/* "P(A|B)", or "P(A)" if `given` is YK_EVENT_ALL. The caller frees it. */
char *yk_chance_symbol(YkEvent event, YkEvent given);

/* Whole-number weights: counts of cards, or numerators over the least common denominator. */
typedef struct {
  mpz_t weight[YK_REGIONS];
} YkChances;

/* At least one count is above 0. */
YkChances *yk_chances_new_counted(const guint count[YK_REGIONS]);

/* From typed P(A), P(B) and P(A∩B). NULL, with the reason, if no two events can have them. */
YkChances *yk_chances_new_typed(const char *a, const char *b, const char *both, GError **error);

void yk_chances_free(YkChances *chances);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkChances, yk_chances_free)

void yk_chances_weigh(const YkChances *chances, YkEvent event, mpz_t weight);
gboolean yk_chances_possible(const YkChances *chances, YkEvent event);

/* P(event | given). FALSE where that is undefined, because `given` has probability 0. */
gboolean yk_chances_of(const YkChances *chances, YkEvent event, YkEvent given, mpq_t value);

/* The same as "2/5", or NULL where undefined. The caller frees it. */
char *yk_chances_text(const YkChances *chances, YkEvent event, YkEvent given);

/* The same for drawing to scale; NAN where undefined. */
double yk_chances_share(const YkChances *chances, YkEvent event, YkEvent given);

/* P(A)·P(B), which independence asks P(A∩B) to be. */
void yk_chances_product(const YkChances *chances, mpq_t product);
gboolean yk_chances_independent(const YkChances *chances);
gboolean yk_chances_exclusive(const YkChances *chances);
