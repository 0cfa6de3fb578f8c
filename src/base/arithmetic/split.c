/* Pollard's rho (in Brent's form, 1980) finds a factor p in about √p steps, which is best while p
 * is small. Lenstra's elliptic curves (in Montgomery's form, 1987) take over for large ones. */
#include "base/arithmetic/split.h"

#include "base/arithmetic/integer.h"
#include "base/arithmetic/modular.h"
#include "base/cards.h"

enum {
  RHO_BATCH = 64,          /* steps between two gcds */
  RHO_BEFORE_CURVES = 256, /* the longest cycle worth looking for before trying curves */
  CURVES_FROM_BITS = 42,
  CURVES = 100,
  SMOOTH_BOUND = 150, /* a curve succeeds if its order has no prime power past this… */
  GIANT_STEP = 210,   /* …but for one prime below GIANT_STEP × GIANT_STEPS */
  GIANT_STEPS = 24,
  BABY_STEPS = 24, /* the numbers below GIANT_STEP / 2 that are coprime to it */
};

static guint64 rho_step(const YkModulus *m, guint64 x, guint64 constant) {
  return yk_mod_add(m, yk_mod_square(m, x), constant);
}

/* The first common factor met on the walk: n if all primes came at once, 1 if none came in time. */
static guint64 rho(const YkModulus *m, guint64 constant, guint64 longest_cycle) {
  guint64 hare = 2;
  for (guint64 cycle = RHO_BATCH; cycle <= longest_cycle; cycle *= 2) {
    guint64 tortoise = hare;
    for (guint64 done = 0; done < cycle; done += RHO_BATCH) {
      guint64 product = m->one, start = hare;
      for (int i = 0; i < RHO_BATCH; i++) {
        hare = rho_step(m, hare, constant);
        product = yk_mod_multiply(m, product, yk_mod_subtract(m, tortoise, hare));
      }
      guint64 common = yk_gcd(product, m->n);
      if (common == 1)
        continue;
      if (common != m->n)
        return common;
      /* The batch caught every prime, so go over it again a step at a time. */
      do {
        start = rho_step(m, start, constant);
        common = yk_gcd(yk_mod_subtract(m, tortoise, start), m->n);
      } while (common == 1);
      return common;
    }
  }
  return 1;
}

/* The curve y² = x³ + Ax² + x. A point is known by x / z alone, and so is (A + 2) / 4. */
typedef struct {
  guint64 x, z;
} Point;

typedef struct {
  YkModulus m;
  Point quarter;
} Curve;

static inline Point point_double(const Curve *curve, Point p) {
  const YkModulus *m = &curve->m;
  guint64 sum = yk_mod_square(m, yk_mod_add(m, p.x, p.z));
  guint64 gap = yk_mod_square(m, yk_mod_subtract(m, p.x, p.z));
  guint64 cross = yk_mod_subtract(m, sum, gap);
  guint64 scaled = yk_mod_multiply(m, gap, curve->quarter.z);
  guint64 slope = yk_mod_add(m, scaled, yk_mod_multiply(m, cross, curve->quarter.x));
  return (Point){yk_mod_multiply(m, sum, scaled), yk_mod_multiply(m, cross, slope)};
}

/* p + q, given p − q. */
static inline Point point_add(const YkModulus *m, Point p, Point q, Point difference) {
  guint64 u = yk_mod_multiply(m, yk_mod_subtract(m, p.x, p.z), yk_mod_add(m, q.x, q.z));
  guint64 v = yk_mod_multiply(m, yk_mod_add(m, p.x, p.z), yk_mod_subtract(m, q.x, q.z));
  return (Point){yk_mod_multiply(m, difference.z, yk_mod_square(m, yk_mod_add(m, u, v))),
                 yk_mod_multiply(m, difference.x, yk_mod_square(m, yk_mod_subtract(m, u, v)))};
}

static Point point_times(const Curve *curve, Point p, guint64 times) {
  Point low = p, high = point_double(curve, p);
  for (int bit = 62 - __builtin_clzll(times); bit >= 0; bit--) {
    Point sum = point_add(&curve->m, low, high, p);
    if (times >> bit & 1) {
      low = sum;
      high = point_double(curve, high);
    } else {
      high = sum;
      low = point_double(curve, low);
    }
  }
  return low;
}

static guint64 cube(const YkModulus *m, guint64 x) {
  return yk_mod_multiply(m, x, yk_mod_square(m, x));
}

/* Suyama's curves have orders divisible by 12, which leaves less to luck. */
static Curve suyama_curve(const YkModulus *m, guint64 sigma, Point *start) {
  guint64 u = yk_mod_residue(m, sigma * sigma - 5), v = yk_mod_residue(m, 4 * sigma);
  guint64 weight = yk_mod_residue(m, 3 * (sigma * sigma - 5) + 4 * sigma);
  *start = (Point){cube(m, u), cube(m, v)};
  return (Curve){*m,
                 {yk_mod_multiply(m, cube(m, yk_mod_subtract(m, v, u)), weight),
                  yk_mod_multiply(m, start->x, yk_mod_residue(m, 64 * sigma))}};
}

/* The prime powers up to SMOOTH_BOUND, multiplied into as few words as hold them. */
static const YkCards *smooth_multipliers(void) {
  static YkCards *multipliers;
  if (g_once_init_enter(&multipliers)) {
    YkCards *words = yk_cards_new();
    guint64 word = 1;
    for (guint64 prime = 2; prime <= SMOOTH_BOUND; prime++)
      for (guint64 power = prime; power <= SMOOTH_BOUND && yk_is_prime(prime); power *= prime) {
        if (word > G_MAXUINT64 / prime) {
          yk_cards_add(words, word);
          word = 1;
        }
        word *= prime;
      }
    yk_cards_add(words, word);
    g_once_init_leave(&multipliers, words);
  }
  return multipliers;
}

/* A product that shares a prime with n if, modulo that prime, p's order is a giant step give or
 * take a baby step: the two multiples of p then have the same x. */
static guint64 try_one_more_prime(const Curve *curve, Point p) {
  const YkModulus *m = &curve->m;
  Point babies[BABY_STEPS], twice = point_double(curve, p), before = p, baby = p;
  guint count = 0;
  for (guint odd = 1; odd < GIANT_STEP / 2; odd += 2) {
    if (odd % 3 != 0 && odd % 5 != 0 && odd % 7 != 0)
      babies[count++] = baby;
    Point next = point_add(m, baby, twice, before);
    before = baby;
    baby = next;
  }
  Point stride = point_double(curve, baby), giant = stride, ahead = point_double(curve, stride);
  guint64 product = m->one;
  for (guint step = 0; step < GIANT_STEPS; step++) {
    for (guint i = 0; i < count; i++)
      product = yk_mod_multiply(m, product,
                                yk_mod_subtract(m, yk_mod_multiply(m, giant.x, babies[i].z),
                                                yk_mod_multiply(m, giant.z, babies[i].x)));
    Point next = point_add(m, ahead, stride, giant);
    giant = ahead;
    ahead = next;
  }
  return product;
}

/* A common factor with n, which may be 1 or n. */
static guint64 try_curve(const YkModulus *m, guint64 sigma) {
  const YkCards *multipliers = smooth_multipliers();
  Point p;
  Curve curve = suyama_curve(m, sigma, &p);
  for (guint i = 0; i < multipliers->len; i++) {
    p = point_times(&curve, p, yk_cards_at(multipliers, i));
    guint64 common = yk_gcd(p.z, m->n);
    if (common != 1)
      return common;
  }
  return yk_gcd(try_one_more_prime(&curve, p), m->n);
}

static gboolean is_proper(guint64 divisor, guint64 n) {
  return divisor != 1 && divisor != n;
}

guint64 yk_split(guint64 n) {
  /* Curves cannot tell a prime from its square. */
  guint64 divisor = yk_square_root(n);
  if (divisor * divisor == n)
    return divisor;
  YkModulus m = yk_modulus(n);
  divisor = 1;
  if (n >> CURVES_FROM_BITS) {
    divisor = rho(&m, 1, RHO_BEFORE_CURVES);
    for (guint curve = 0; curve < CURVES && !is_proper(divisor, n); curve++)
      divisor = try_curve(&m, 6 + curve);
  }
  for (guint64 constant = 1; !is_proper(divisor, n); constant++)
    divisor = rho(&m, constant, G_MAXUINT64);
  return divisor;
}
