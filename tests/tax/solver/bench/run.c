/* Runs yaksu-cli and the baseline in the same way, and holds their answers against each other. */
#include "tax/solver/bench/bench.h"

#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUICK_SECONDS 0.02
#define QUICK_RUNS 5
#define OUR_CAP 90

static double seconds_of(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static char *run_once(const char *const *argv, const char *input, int cap, Cost *cost) {
  const int in = memfd_create("input", 0), out = memfd_create("output", 0);
  g_assert_cmpint(pwrite(in, input, strlen(input), 0), ==, (gssize)strlen(input));
  const gint64 start = g_get_monotonic_time();
  const pid_t child = fork();
  if (child == 0) {
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    alarm((guint)cap);
    execv(argv[0], (char *const *)argv);
    _exit(127);
  }
  int status;
  struct rusage usage;
  g_assert_cmpint(wait4(child, &status, 0, &usage), ==, child);
  *cost = (Cost){status == 0, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC,
                 (double)usage.ru_maxrss / 1024};
  if (bench.cpu_time)
    cost->seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  if (status != 0 && !(WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM))
    g_error("%s failed with status %d", argv[0], status);

  const gsize length = (gsize)lseek(out, 0, SEEK_END);
  char *output = g_malloc0(length + 1);
  g_assert_cmpint(pread(out, output, length, 0), ==, (gssize)length);
  close(in);
  close(out);
  return output;
}

static char *run(const char *const *argv, const char *input, int cap, Cost *cost) {
  char *output = run_once(argv, input, cap, cost);
  for (guint again = 1; again < QUICK_RUNS && cost->seconds < QUICK_SECONDS; again++) {
    Cost other;
    g_free(run_once(argv, input, cap, &other));
    cost->seconds = MIN(cost->seconds, other.seconds);
  }
  return output;
}

JsonObject *run_ours(const YkPosition *position, Cost *cost, ...) {
  g_autofree char *cards = yk_cards_join(yk_board_cards(position->board), " ");
  g_autofree char *moves = yk_cards_join(position->picks, " ");
  const char *argv[16] = {bench.cli, "solve", "--json", "--file=-", "--after", moves};
  va_list options;
  va_start(options, cost);
  for (guint count = 6; (argv[count] = va_arg(options, const char *)); count++)
    continue;
  va_end(options);
  g_autofree char *output = run(argv, cards, OUR_CAP, cost);
  g_assert_true(cost->finished);
  g_autoptr(JsonNode) node = json_from_string(output, NULL);
  JsonObject *answer = json_node_dup_object(node);

  g_autoptr(YkCards) order = reference_cards(json_object_get_array_member(answer, "order"));
  g_autoptr(YkPosition) game = yk_position_new_after(position->board, order, NULL);
  g_assert_nonnull(game);
  g_assert_cmpint(game->score, ==, json_object_get_int_member(answer, "best"));
  cost->finished = json_object_get_boolean_member(answer, "proven");
  return answer;
}

/* Set `index` of an answer, as the baseline would print it for the rest of the game. */
static char *set_text(JsonObject *answer, guint index, const YkPosition *position) {
  JsonArray *sets = json_object_get_array_member(answer, "sets");
  g_autoptr(YkCards) set = reference_cards(json_array_get_array_element(sets, index));
  for (guint i = 0; i < position->picks->len; i++)
    g_array_remove_index(set, (guint)yk_cards_find(set, yk_cards_at(position->picks, i)));
  return yk_cards_join(set, " ");
}

static guint set_count(JsonObject *answer) {
  return json_array_get_length(json_object_get_array_member(answer, "sets"));
}

guint64 run_baseline(const YkPosition *position, JsonObject *ours, Cost *cost) {
  *cost = (Cost){FALSE};
  if (!bench.baseline)
    return 0;
  g_autoptr(YkCards) rest = yk_cards_new();
  for (guint x = 0; x < yk_board_size(position->board); x++)
    if (position->holder[x] == YK_HOLDER_BOARD)
      yk_cards_add(rest, yk_board_card(position->board, x));
  g_autofree char *cards = yk_cards_join(rest, " ");
  g_autofree char *program = g_build_filename(bench.baseline, "best", NULL);
  g_autofree char *output = run((const char *[]){program, NULL}, cards, bench.cap, cost);
  if (!cost->finished)
    return 0;
  const guint64 best = position->score + g_ascii_strtoull(output + strlen("best"), NULL, 10);
  if (!ours || !json_object_get_boolean_member(ours, "proven"))
    return best;
  g_assert_cmpint(json_object_get_int_member(ours, "best"), ==, best);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(output), "\n", -1);
  g_assert_cmpuint(g_ascii_strtoull(json_object_get_string_member(ours, "set_count"), NULL, 10), ==,
                   g_strv_length(lines) - 1);
  for (guint i = 0; lines[i + 1] && !json_object_get_null_member(ours, "sets"); i++) {
    g_autofree char *set = set_text(ours, i, position);
    g_assert_cmpstr(set, ==, g_strchug(lines[i + 1] + strlen("set")));
  }
  return best;
}

void run_baseline_orders(const YkPosition *position, JsonObject *ours, Cost *cost) {
  *cost = (Cost){bench.baseline != NULL};
  g_autofree char *cards = yk_cards_join(yk_board_cards(position->board), " ");
  mpz_t total, count;
  mpz_inits(total, count, NULL);
  for (guint i = 0; i < set_count(ours) && cost->finished; i++) {
    g_autofree char *program = g_build_filename(bench.baseline, "orders", NULL);
    g_autofree char *set = set_text(ours, i, position);
    g_autofree char *input = g_strconcat(cards, "\n", set, "\n", NULL);
    Cost one;
    g_autofree char *output = run((const char *[]){program, NULL}, input, bench.cap, &one);
    *cost = (Cost){one.finished, cost->seconds + one.seconds, MAX(cost->megabytes, one.megabytes)};
    if (one.finished)
      g_assert_cmpint(gmp_sscanf(output + strcspn(output, "0123456789"), "%Zd", count), ==, 1);
    mpz_add(total, total, count);
  }
  if (cost->finished && !json_object_get_null_member(ours, "orders")) {
    mpz_set_str(count, json_object_get_string_member(ours, "orders"), 10);
    g_assert_cmpint(mpz_cmp(total, count), ==, 0);
  }
  mpz_clears(total, count, NULL);
}
