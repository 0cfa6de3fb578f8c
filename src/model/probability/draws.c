#include "model/probability/draws.h"

/* Three denominators of YK_FRACTION_DIGITS digits, each perhaps a percentage, stay below 2^256. */
#define TICKET_WORDS 8

/* Uniform below `total`, by rejection. GMP's own generators may change between its versions. */
static void draw_ticket(GRand *random, const mpz_t total, mpz_t ticket) {
  gsize bits = mpz_sizeinbase(total, 2), count = (bits + 31) / 32;
  guint32 words[TICKET_WORDS];
  g_assert(count <= TICKET_WORDS);
  do {
    for (gsize i = 0; i < count; i++)
      words[i] = g_rand_int(random);
    mpz_import(ticket, count, -1, sizeof words[0], 0, 0, words);
    mpz_fdiv_r_2exp(ticket, ticket, bits);
  } while (mpz_cmp(ticket, total) >= 0);
}

static void draw_regions(YkDraws *draws, const YkChances *chances, GRand *random) {
  mpz_t total, ticket;
  mpz_inits(total, ticket, NULL);
  yk_chances_weigh(chances, YK_EVENT_ALL, total);
  for (guint i = 0; i < draws->count; i++) {
    draw_ticket(random, total, ticket);
    YkRegion region = 0;
    for (; mpz_cmp(ticket, chances->weight[region]) >= 0; region++)
      mpz_sub(ticket, ticket, chances->weight[region]);
    draws->regions[i] = region;
    draws->tally[region]++;
  }
  mpz_clears(total, ticket, NULL);
}

static void draw_cards(YkDraws *draws, const YkExperiment *experiment, GRand *random) {
  const YkCards *outcomes = experiment->outcomes;
  g_autofree guint8 *region_of = g_malloc0(outcomes->len);
  for (guint i = 0; i < outcomes->len; i++)
    region_of[i] = yk_experiment_region(experiment, yk_cards_at(outcomes, i));
  draws->cards = yk_cards_new();
  for (guint i = 0; i < draws->count; i++) {
    guint index = (guint)g_rand_int_range(random, 0, (gint32)outcomes->len);
    yk_cards_add(draws->cards, yk_cards_at(outcomes, index));
    draws->regions[i] = region_of[index];
    draws->tally[region_of[index]]++;
  }
}

YkDraws *yk_draws_new(const YkExperiment *experiment, guint32 seed, guint count) {
  YkDraws *draws = g_new0(YkDraws, 1);
  draws->count = count;
  draws->regions = g_malloc(count);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  if (experiment->outcomes)
    draw_cards(draws, experiment, random);
  else
    draw_regions(draws, experiment->chances, random);
  return draws;
}

void yk_draws_free(YkDraws *draws) {
  g_clear_pointer(&draws->cards, g_array_unref);
  g_free(draws->regions);
  g_free(draws);
}

guint yk_draws_in(const YkDraws *draws, YkEvent event) {
  guint count = 0;
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    if (yk_event_has(event, region))
      count += draws->tally[region];
  return count;
}
