#include "model/primes/trial.h"

#include "base/arithmetic/primes.h"

YkTrial yk_trial(guint64 number) {
  YkTrial trial = {.number = number, .root = yk_square_root(number)};
  if (number < 2)
    return trial;
  guint64 smallest = yk_factorise(number).at[0].prime;
  trial.divisor = smallest < number ? smallest : 0;
  trial.short_way = MIN(smallest, trial.root) - 1;
  trial.long_way = MIN(smallest, number - 1) - 1;
  return trial;
}
