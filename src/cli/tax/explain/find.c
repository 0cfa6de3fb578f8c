#include "base/language.h"
#include "cli/command.h"
#include "cli/number-option.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "model/json.h"
#include "model/tax/goals/finder.h"

#include <stdio.h>

static char *size_text, *largest_text, *seed_text, *count_text;

static gboolean read_query(char **arguments, YkFinderQuery *query, guint64 *count, GError **error) {
  g_autofree char *id = g_strjoinv(" ", arguments);
  YkGoal goal = YK_GOAL_ALL_FAIL;
  if (*id && !yk_goal_read(id, &goal, error))
    return FALSE;
  *query = yk_finder_query(goal, yk_finder_new_seed());
  guint64 size = query->size, seed = query->seed;
  if (!yk_number_option_read("--size", size_text, YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE, &size,
                             error) ||
      !yk_number_option_read("--largest", largest_text, 1, YK_FINDER_LARGEST, &query->largest,
                             error) ||
      !yk_number_option_read("--seed", seed_text, 0, G_MAXUINT32, &seed, error) ||
      !yk_number_option_read("--count", count_text, 1, YK_FINDER_MOST_BOARDS, count, error))
    return FALSE;
  query->size = (guint)size;
  query->seed = (guint32)seed;
  return TRUE;
}

static void print_json(const YkFinderQuery *query, const GPtrArray *boards) {
  g_autoptr(JsonNode) result = yk_json_object("recipe", yk_json_string(yk_goal_id(query->goal)),
                                              "seed", yk_json_int(query->seed), NULL);
  JsonArray *list = json_array_new();
  for (guint i = 0; i < boards->len; i++)
    json_array_add_array_element(list, yk_output_cards(boards->pdata[i]));
  json_object_set_array_member(json_node_get_object(result), "boards", list);
  yk_output_object(json_node_get_object(result));
}

/* Only boards go to standard output, so that each line can be handed to another command. */
static void print_text(const YkFinderQuery *query, const GPtrArray *boards) {
  for (guint i = 0; i < boards->len; i++) {
    g_autofree char *text = yk_cards_join(boards->pdata[i], " ");
    puts(text);
  }
  if (!seed_text)
    (void)fprintf(stderr, _("To get the same again, add --seed %u.\n"), query->seed);
}

static gboolean run(char **arguments, GError **error) {
  YkFinderQuery query;
  guint64 count = 1;
  if (!read_query(arguments, &query, &count, error))
    return FALSE;
  YkBudget budget = yk_budget(YK_FINDER_SECONDS);
  yk_progress_begin(&budget, _("Looking for a board…"));
  g_autoptr(GPtrArray) boards = yk_find_boards(&query, (guint)count, &budget, error);
  yk_progress_end();
  if (boards)
    (yk_output_json ? print_json : print_text)(&query, boards);
  return boards != NULL;
}

static const GOptionEntry options[] = {
    {"size", 0, 0, G_OPTION_ARG_FILENAME, &size_text, N_("How many cards a board has"), "N"},
    {"largest", 0, 0, G_OPTION_ARG_FILENAME, &largest_text, N_("No card is larger than this"), "N"},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The same seed gives the same boards"),
     "N"},
    {"count", 0, 0, G_OPTION_ARG_FILENAME, &count_text, N_("How many different boards to find"),
     "N"},
    {NULL},
};

const YkCommand yk_find_command = {
    .name = "find",
    .arguments = N_("[RECIPE]"),
    .summary = N_("Find boards that make a point"),
    .examples = "yaksu-cli find all-fail --size 12 --largest 100 --count 30\n"
                "yaksu-cli find easy --count 8\n"
                "yaksu-cli find prime-fails --size 7 --seed 1\n"
                "yaksu-cli find several-first --size 7\n"
                "yaksu-cli find several-sets --json",
    .options = options,
    .run = run,
};
