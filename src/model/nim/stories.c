#include "model/nim/stories.h"

#include "model/nim/fibonacci.h"

guint64 yk_crossing_count(guint stones) {
  return yk_fibonacci(stones);
}

guint32 yk_crossing(guint stones, guint64 way) {
  guint32 trodden = 1;
  while (stones > 1) {
    trodden |= 1U << (stones - 1);
    guint64 by_a_short_step = yk_crossing_count(stones - 1);
    if (way < by_a_short_step) {
      stones -= 1;
    } else {
      way -= by_a_short_step;
      stones -= 2;
    }
  }
  return trodden;
}

YkRabbits yk_rabbits(guint month) {
  YkRabbits now = {.newborn = 1};
  for (guint i = 0; i < month; i++) {
    guint64 grown = now.grown + now.young;
    now = (YkRabbits){.grown = grown, .young = now.newborn, .newborn = grown};
  }
  return now;
}
