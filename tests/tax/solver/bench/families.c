/* Seeded boards of each kind. */
#include "base/arithmetic/primes.h"
#include "tax/solver/bench/bench.h"

static guint between(GRand *random, guint least, guint most) {
  return (guint)g_rand_int_range(random, (gint32)least, (gint32)most + 1);
}

static YkPosition *consecutive(guint size, GRand *random) {
  return position_of(cards_up_to(size));
}

static YkPosition *sparse(guint size, GRand *random) {
  return position_of(cards_sampled(random, cards_up_to(size * between(random, 11, 30) / 10), size));
}

/* The divisors of a random number that has at least `count`. */
static YkCards *lattice_cards(guint count, GRand *random) {
  static const guint64 factors[] = {2, 2, 2, 2, 3, 3, 3, 5, 5, 7, 7, 11, 13, 17};
  for (guint64 number = 1;;) {
    number *= factors[between(random, 0, G_N_ELEMENTS(factors) - 1)];
    if (number > YK_MAX_CARD)
      number = 1;
    g_autoptr(YkCards) cards = cards_dividing(number);
    if (cards->len >= count)
      return g_steal_pointer(&cards);
  }
}

static YkPosition *lattice(guint size, GRand *random) {
  return position_of(lattice_cards(size, random));
}

/* These are much the hardest for their size, so they are made smaller. */
static YkPosition *sparse_lattice(guint size, GRand *random) {
  size = MIN(size, 100 + size / 10);
  return position_of(cards_sampled(random, lattice_cards(2 * size, random), size));
}

static YkPosition *chains(guint size, GRand *random) {
  YkCards *cards = cards_up_to(1);
  for (guint64 prime = 2; cards->len < size; prime++) {
    guint length = yk_is_prime(prime) ? between(random, 1, 8) : 0;
    for (guint64 card = prime; length-- > 0 && card <= YK_MAX_CARD; card *= prime)
      yk_cards_add(cards, card);
  }
  return position_of(cards);
}

static YkPosition *mid_game(guint size, GRand *random) {
  YkPosition *position = position_of(cards_up_to(size + size / 4 + 2));
  for (guint picks = 1 + size / 40; picks > 0; picks--) {
    g_autoptr(YkCards) legal = yk_position_legal_picks(position);
    yk_position_pick(position, yk_cards_at(legal, between(random, 0, legal->len - 1)), NULL);
  }
  return position;
}

static const struct {
  const char *name;
  YkPosition *(*make)(guint size, GRand *random);
} families[] = {
    {"consecutive", consecutive},       {"sparse", sparse}, {"divisor lattice", lattice},
    {"sparse lattice", sparse_lattice}, {"chains", chains}, {"mid-game", mid_game},
};

const char *family_name(guint family) {
  return family < G_N_ELEMENTS(families) ? families[family].name : NULL;
}

YkPosition *family_position(guint family, guint size, GRand *random) {
  return families[family].make(size, random);
}
