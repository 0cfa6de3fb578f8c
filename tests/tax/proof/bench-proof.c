/* Times the solver, the prover and the checker together, in processor time. Run it from the top of
 * the source tree; an argument gives the last n of the boards 1 to n. */
#include "model/tax/proof/prover.h"
#include "tax/solver/reference.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define SECONDS_ALLOWED 5

typedef struct {
  guint boards, unproven, without_cases, cases, most_cases, most_boxes;
  double slowest, seconds;
} Tally;

static double now(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

/* Takes `cards`. */
static void add(Tally *tally, YkCards *cards) {
  const double start = now();
  g_autoptr(YkPosition) position = position_of(cards);
  const YkBudget budget = yk_budget(SECONDS_ALLOWED);
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_autoptr(YkProof) proof = yk_prove(position->board, yk_solution_best(solution), &budget);
  const double seconds = now() - start;
  const guint cases = proof ? yk_proof_case_count(proof) : 0;
  tally->boards++;
  tally->unproven += !proof;
  tally->without_cases += cases == 1;
  tally->cases += cases;
  tally->most_cases = MAX(tally->most_cases, cases);
  tally->most_boxes = MAX(tally->most_boxes, cases == 1 ? proof->boxes->len : 0);
  tally->slowest = MAX(tally->slowest, seconds);
  tally->seconds += seconds;
}

static void print(const char *name, const Tally *tally, const char *target) {
  printf("%-22s %6u %8u %8u %6u %5u %5u %9.2f %9.2f  %s\n", name, tally->boards, tally->unproven,
         tally->without_cases, tally->cases, tally->most_cases, tally->most_boxes,
         1000 * tally->seconds / tally->boards, 1000 * tally->slowest, target);
  fflush(stdout);
}

static void bench_reference(void) {
  g_autoptr(GPtrArray) boards = reference_boards("tests/data/proof-boards.jsonl");
  Tally tally = {0};
  for (guint i = 0; i < boards->len; i++)
    add(&tally, reference_cards(json_object_get_array_member(boards->pdata[i], "cards")));
  print("proof-boards.jsonl", &tally, "100 ms");
}

static void bench_random(const char *name, YkCards *(*all)(guint64), guint64 number) {
  g_autoptr(GRand) random = g_rand_new_with_seed((guint32)number);
  Tally tally = {0};
  for (guint i = 0; i < 100; i++)
    add(&tally, cards_sampled(random, all(number), 20));
  print(name, &tally, "100 ms");
}

static void bench_consecutive(guint first, guint last) {
  Tally tally = {0};
  for (guint n = first; n <= last; n++)
    add(&tally, cards_up_to(n));
  g_autofree char *name = g_strdup_printf("1-n, n = %u to %u", first, last);
  print(name, &tally, last <= 40 ? "100 ms, 4 boxes" : last <= 100 ? "5000 ms" : "");
}

int main(int argc, char **argv) {
  const guint last = argc > 1 ? (guint)g_ascii_strtoull(argv[1], NULL, 10) : 100;
  printf("%-22s %6s %8s %8s %6s %5s %5s %9s %9s  %s\n", "", "boards", "no proof", "no cases",
         "cases", "most", "boxes", "mean ms", "worst ms", "target");
  bench_reference();
  bench_random("20 cards up to 60", cards_up_to, 60);
  bench_random("20 divisors of 720", cards_dividing, 720);
  bench_random("20 divisors of 55440", cards_dividing, 55440);
  bench_consecutive(1, 40);
  for (guint first = 41; first <= last; first += 20)
    bench_consecutive(first, MIN(first + 19, last));
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf("Peak memory: %ld MB (target 200 MB, up to 1-100)\n", usage.ru_maxrss / 1024);
  return 0;
}
