#include "model/ropes/puzzle.h"

#include "base/language.h"

static const char *const move_ids[] = {
    [YK_BURN_RUN] = "burn", [YK_BURN_START_WATCH] = "start", [YK_BURN_STOP_WATCH] = "stop"};
static const char *const end_ids[] = {"left", "right"};

static JsonNode *default_setup(void) {
  return yk_json_object("ropes", yk_json_string("60, 60"), "target", yk_json_string("15"), NULL);
}

static void free_puzzle(gpointer state) {
  YkRopePuzzle *puzzle = state;
  g_clear_pointer(&puzzle->set, yk_rope_set_unref);
  mpq_clear(puzzle->target);
  g_free(puzzle);
}

static gpointer open_puzzle(JsonNode *setup, GError **error) {
  const char *ropes = yk_json_read_string(setup, "ropes", error);
  const char *target = ropes ? yk_json_read_string(setup, "target", error) : NULL;
  if (!target)
    return NULL;
  YkRopePuzzle *puzzle = g_new0(YkRopePuzzle, 1);
  mpq_init(puzzle->target);
  puzzle->set = yk_rope_set_read(ropes, error);
  if (!puzzle->set || !yk_rope_set_read_target(target, puzzle->target, error)) {
    free_puzzle(puzzle);
    return NULL;
  }
  puzzle->burn = yk_burn_state_new(puzzle->set);
  return puzzle;
}

static gpointer copy_puzzle(gconstpointer state) {
  const YkRopePuzzle *puzzle = state;
  YkRopePuzzle *copy = g_new(YkRopePuzzle, 1);
  copy->set = yk_rope_set_ref(puzzle->set);
  copy->burn = puzzle->burn;
  mpq_init(copy->target);
  mpq_set(copy->target, puzzle->target);
  return copy;
}

static gboolean apply_lighting(YkBurnState *burn, JsonNode *move, GError **error) {
  gint64 rope = 0;
  if (!yk_json_read_int(move, "light", 1, YK_MAX_ROPES, &rope, error))
    return FALSE;
  const char *id = yk_json_read_string(move, "end", NULL);
  for (YkRopeEnd end = YK_END_LEFT; end <= YK_END_RIGHT; end++)
    if (g_strcmp0(id, end_ids[end]) == 0)
      return yk_burn_move(burn, (YkBurnMove){YK_BURN_LIGHT, (guint)rope - 1, end}, error);
  return yk_json_refuse("end", error);
}

static gboolean apply_move(gpointer state, JsonNode *move, GError **error) {
  YkBurnState *burn = &((YkRopePuzzle *)state)->burn;
  if (JSON_NODE_HOLDS_OBJECT(move))
    return apply_lighting(burn, move, error);
  const char *id = yk_json_read_string(move, NULL, NULL);
  for (guint kind = YK_BURN_RUN; kind < G_N_ELEMENTS(move_ids); kind++)
    if (g_strcmp0(id, move_ids[kind]) == 0)
      return yk_burn_move(burn, (YkBurnMove){kind}, error);
  return yk_json_refuse(NULL, error);
}

const YkActivity yk_ropes_activity = {
    .id = "ropes",
    .title = N_("Ropes"),
    .rules = N_("Each rope burns from end to end in a known time, but unevenly: half its length "
                "need not take half the time.\n\n"
                "You may light an end at the start, or at the moment when a rope burns out. "
                "Nothing can be put out.\n\n"
                "Start and stop the stopwatch at two such moments, so that it shows exactly the "
                "target."),
    .default_setup = default_setup,
    .open = open_puzzle,
    .apply = apply_move,
    .copy = copy_puzzle,
    .free = free_puzzle,
};

const YkRopePuzzle *yk_ropes_puzzle(const YkPage *page) {
  return yk_page_state(page);
}

gboolean yk_ropes_is_solved(const YkRopePuzzle *puzzle) {
  YkTicks target = 0;
  return puzzle->burn.watch_stop != YK_NEVER &&
         yk_rope_set_to_ticks(puzzle->set, puzzle->target, &target) &&
         yk_burn_measured(&puzzle->burn) == target;
}

YkPage *yk_ropes_with_ropes(const YkPage *page, const char *ropes, GError **error) {
  g_autoptr(YkRopeSet) set = yk_rope_set_read(ropes, error);
  if (!set)
    return NULL;
  if (yk_rope_set_equal(set, yk_ropes_puzzle(page)->set))
    return yk_page_ref(page);
  return yk_page_with_setup(page, yk_json_with(yk_page_setup(page), "ropes", yk_json_string(ropes)),
                            error);
}

YkPage *yk_ropes_with_target(const YkPage *page, const char *target, GError **error) {
  return yk_page_with_value(page, "target", yk_json_string(target), error);
}

YkPage *yk_ropes_after(const YkPage *page, YkBurnMove move, GError **error) {
  JsonNode *node = move.kind == YK_BURN_LIGHT
                       ? yk_json_object("light", yk_json_int(move.rope + 1), "end",
                                        yk_json_string(end_ids[move.end]), NULL)
                       : yk_json_string(move_ids[move.kind]);
  return yk_page_with_move(page, node, error);
}
