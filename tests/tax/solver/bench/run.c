/* Runs yaksu-cli, and replays its answer through the rules. */
#include "tax/solver/bench/bench.h"

#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUICK_SECONDS 0.02
#define QUICK_RUNS 5
#define MOST_SECONDS 90

static double seconds_of(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static char *run_once(const char *const *argv, const char *input, Cost *cost) {
  const int in = memfd_create("input", 0), out = memfd_create("output", 0);
  g_assert_cmpint(pwrite(in, input, strlen(input), 0), ==, (gssize)strlen(input));
  const gint64 start = g_get_monotonic_time();
  const pid_t child = fork();
  if (child == 0) {
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    alarm(MOST_SECONDS);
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

static char *run(const char *const *argv, const char *input, Cost *cost) {
  char *output = run_once(argv, input, cost);
  for (guint again = 1; again < QUICK_RUNS && cost->seconds < QUICK_SECONDS; again++) {
    Cost other;
    g_free(run_once(argv, input, &other));
    cost->seconds = MIN(cost->seconds, other.seconds);
  }
  return output;
}

JsonObject *run_solve(const YkPosition *position, Cost *cost, ...) {
  g_autofree char *cards = yk_cards_join(yk_board_cards(position->board), " ");
  g_autofree char *moves = yk_cards_join(position->picks, " ");
  const char *argv[16] = {bench.cli, "solve", "--json", "--file=-", "--after", moves};
  va_list options;
  va_start(options, cost);
  for (guint count = 6; (argv[count] = va_arg(options, const char *)); count++)
    continue;
  va_end(options);
  g_autofree char *output = run(argv, cards, cost);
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
