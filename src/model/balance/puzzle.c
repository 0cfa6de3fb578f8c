#include "model/balance/puzzle.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"

static JsonNode *write_setup(YkBalanceSetup setup) {
  return yk_json_object("balls", yk_json_int(setup.balls), "unknown", yk_json_bool(setup.unknown),
                        "adversary", yk_json_bool(setup.adversary), "goal", yk_json_int(setup.goal),
                        NULL);
}

static JsonNode *default_setup(void) {
  return write_setup((YkBalanceSetup){.balls = 9, .goal = 2});
}

static void clear_weighing(gpointer weighing) {
  yk_pans_clear(&((YkWeighing *)weighing)->pans);
}

static GArray *new_weighings(void) {
  GArray *weighings = g_array_new(FALSE, FALSE, sizeof(YkWeighing));
  g_array_set_clear_func(weighings, clear_weighing);
  return weighings;
}

static void add_weighing(GArray *weighings, const YkPans *pans, YkTilt tilt) {
  const YkWeighing weighing = {yk_pans_copy(pans), tilt};
  g_array_append_val(weighings, weighing);
}

static gpointer open_puzzle(JsonNode *node, GError **error) {
  gint64 balls = 0, goal = 0;
  gboolean unknown = FALSE, adversary = FALSE;
  if (!yk_json_read_int(node, "balls", 1, YK_MAX_BALLS, &balls, error) ||
      !yk_json_read_int(node, "goal", 0, YK_MAX_WEIGHINGS, &goal, error) ||
      !yk_json_read_bool(node, "unknown", &unknown, error) ||
      !yk_json_read_bool(node, "adversary", &adversary, error))
    return NULL;
  YkBalancePuzzle *puzzle = g_new0(YkBalancePuzzle, 1);
  puzzle->setup = (YkBalanceSetup){(guint)balls, (guint)goal, unknown, adversary};
  puzzle->pans = yk_pans_new();
  puzzle->weighings = new_weighings();
  puzzle->notebook = puzzle->earlier = yk_notebook_new((guint)balls, unknown);
  return puzzle;
}

static gpointer copy_puzzle(gconstpointer state) {
  const YkBalancePuzzle *puzzle = state;
  YkBalancePuzzle *copy = g_memdup2(puzzle, sizeof *puzzle);
  copy->pans = yk_pans_copy(&puzzle->pans);
  copy->weighings = new_weighings();
  for (guint i = 0; i < puzzle->weighings->len; i++) {
    const YkWeighing *weighing = &g_array_index(puzzle->weighings, YkWeighing, i);
    add_weighing(copy->weighings, &weighing->pans, weighing->tilt);
  }
  return copy;
}

static void free_puzzle(gpointer state) {
  YkBalancePuzzle *puzzle = state;
  yk_pans_clear(&puzzle->pans);
  g_array_unref(puzzle->weighings);
  g_free(puzzle);
}

static YkOddBall hidden_ball(const YkBalancePuzzle *puzzle) {
  const YkNotebook all = yk_balance_start(puzzle);
  return yk_notebook_case(&all, puzzle->seed % yk_notebook_cases(&all));
}

/* Some case that fits the weighings, and is not the one named if any other does. */
static YkOddBall adversary_ball(const YkBalancePuzzle *puzzle) {
  const guint cases = yk_notebook_cases(&puzzle->notebook), index = puzzle->seed % cases;
  const YkOddBall odd = yk_notebook_case(&puzzle->notebook, index);
  return yk_odd_ball_equal(odd, puzzle->named)
             ? yk_notebook_case(&puzzle->notebook, (index + 1) % cases)
             : odd;
}

YkCards *yk_balance_read_pan(const char *text, GError **error) {
  return text[strspn(text, " ")] ? yk_card_text_read(text, error) : yk_cards_new();
}

static YkCards *read_pan(JsonNode *move, const char *key, GError **error) {
  const char *text = yk_json_read_string(move, key, error);
  return text ? yk_balance_read_pan(text, error) : NULL;
}

static gboolean apply_loading(YkBalancePuzzle *puzzle, JsonNode *move, GError **error) {
  g_auto(YkPans) pans = {read_pan(move, "left", error)};
  pans.right = pans.left ? read_pan(move, "right", error) : NULL;
  if (!pans.right || !yk_pans_check_balls(&pans, puzzle->setup.balls, error))
    return FALSE;
  yk_pans_clear(&puzzle->pans);
  puzzle->pans = yk_pans_copy(&pans);
  puzzle->weighed = FALSE;
  return TRUE;
}

static gboolean apply_weighing(YkBalancePuzzle *puzzle, JsonNode *move, GError **error) {
  if (!yk_pans_check(&puzzle->pans, puzzle->setup.balls, error))
    return FALSE;
  if (puzzle->weighed)
    return yk_refuse(error, _("These balls have just been weighed. Change the pans first."));
  if (puzzle->weighings->len == YK_MAX_WEIGHINGS)
    return yk_refuse(error, _("The notebook is full: it holds %d weighings."), YK_MAX_WEIGHINGS);
  const char *id = yk_json_read_string(move, "weigh", NULL);
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++) {
    const YkNotebook after = yk_notebook_after(&puzzle->notebook, &puzzle->pans, tilt);
    const gboolean fits = puzzle->setup.adversary ? yk_notebook_cases(&after) > 0
                                                  : yk_notebook_allows(&after, hidden_ball(puzzle));
    if (fits && g_strcmp0(id, yk_tilt_id(tilt)) == 0) {
      puzzle->earlier = puzzle->notebook;
      puzzle->notebook = after;
      puzzle->weighed = TRUE;
      add_weighing(puzzle->weighings, &puzzle->pans, tilt);
      return TRUE;
    }
  }
  return yk_json_refuse("weigh", error);
}

static gboolean apply_naming(YkBalancePuzzle *puzzle, JsonNode *move, GError **error) {
  gint64 ball = 0;
  gboolean heavy = FALSE;
  if (!yk_json_read_int(move, "ball", 1, puzzle->setup.balls, &ball, error) ||
      !yk_json_read_bool(move, "heavy", &heavy, error))
    return FALSE;
  if (!heavy && !puzzle->setup.unknown)
    return yk_json_refuse("heavy", error);
  puzzle->named = (YkOddBall){(guint)ball, heavy};
  puzzle->odd = puzzle->setup.adversary ? adversary_ball(puzzle) : hidden_ball(puzzle);
  return TRUE;
}

static gboolean is_loading(JsonNode *move) {
  return !yk_json_get(move, "weigh") && !yk_json_get(move, "ball");
}

static gboolean apply_move(gpointer state, JsonNode *move, GError **error) {
  YkBalancePuzzle *puzzle = state;
  if (puzzle->named.ball)
    return yk_refuse(error, _("The odd ball has been named. Restart to play again."));
  gint64 seed = puzzle->seed;
  if (!puzzle->begun && !yk_json_read_int(move, "seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;
  puzzle->begun = TRUE;
  puzzle->seed = (guint)seed;
  if (is_loading(move))
    return apply_loading(puzzle, move, error);
  return (yk_json_get(move, "weigh") ? apply_weighing : apply_naming)(puzzle, move, error);
}

const YkActivity yk_balance_activity = {
    .id = "balance",
    .title = N_("Balance"),
    .rules = N_("The balls look alike and weigh the same, all but one. Find the odd ball in as few "
                "weighings as you can.\n\n"
                "Put the same number of balls on each pan, and weigh. The left pan sinks, or the "
                "right, or the balance stays level.\n\n"
                "An adversary chooses no ball beforehand. It gives the worst answer that fits all "
                "the weighings so far, so luck cannot win."),
    .default_setup = default_setup,
    .open = open_puzzle,
    .apply = apply_move,
    .copy = copy_puzzle,
    .free = free_puzzle,
};

const YkBalancePuzzle *yk_balance_puzzle(const YkPage *page) {
  return yk_page_state(page);
}

YkTilt yk_balance_tilt(const YkBalancePuzzle *puzzle) {
  if (!puzzle->weighed)
    return YK_LEVEL;
  return g_array_index(puzzle->weighings, YkWeighing, puzzle->weighings->len - 1).tilt;
}

/* Each ball that is placed is a move, and reading thousands again would hold up the window. Only
 * the last loading in a row counts, and the first move, which has the seed. */
static YkPage *without_passing_loadings(const YkPage *page) {
  JsonNode *moves = yk_json_array();
  for (guint i = 0, count = yk_page_move_count(page); i < count; i++)
    if (i == 0 || i + 1 == count || !is_loading(yk_page_move(page, i)) ||
        !is_loading(yk_page_move(page, i + 1)))
      yk_json_append(moves, json_node_ref(yk_page_move(page, i)));
  return yk_page_with_moves(page, moves, NULL);
}

YkPage *yk_balance_with_setup(const YkPage *page, YkBalanceSetup setup, GError **error) {
  const YkBalanceSetup was = yk_balance_puzzle(page)->setup;
  if (setup.balls != was.balls || setup.unknown != was.unknown || setup.adversary != was.adversary)
    return yk_page_with_setup(page, write_setup(setup), error);
  if (setup.goal == was.goal)
    return yk_page_ref(page);
  g_autoptr(YkPage) short_page = without_passing_loadings(page);
  return yk_page_with_value(short_page, "goal", yk_json_int(setup.goal), error);
}

/* Each game hides a new ball, so that starting again, or the next class, gains nothing. */
static YkPage *after(const YkPage *page, JsonNode *move, GError **error) {
  if (!yk_balance_puzzle(page)->begun)
    json_object_set_int_member(json_node_get_object(move), "seed", g_random_int());
  return yk_page_with_move(page, move, error);
}

YkPage *yk_balance_after_loading(const YkPage *page, const YkPans *pans, GError **error) {
  const YkPans *were = &yk_balance_puzzle(page)->pans;
  if (yk_cards_compare(pans->left, were->left) == 0 &&
      yk_cards_compare(pans->right, were->right) == 0)
    return yk_page_ref(page);
  g_autofree char *left = yk_card_text_write(pans->left);
  g_autofree char *right = yk_card_text_write(pans->right);
  return after(page,
               yk_json_object("left", yk_json_string(left), "right", yk_json_string(right), NULL),
               error);
}

YkPage *yk_balance_after_weighing(const YkPage *page, GError **error) {
  const YkBalancePuzzle *puzzle = yk_balance_puzzle(page);
  const YkTilt tilt = puzzle->setup.adversary
                          ? yk_notebook_worst_tilt(&puzzle->notebook, &puzzle->pans,
                                                   puzzle->seed >> puzzle->weighings->len % 16)
                          : yk_pans_tilt(&puzzle->pans, hidden_ball(puzzle));
  return after(page, yk_json_object("weigh", yk_json_string(yk_tilt_id(tilt)), NULL), error);
}

YkPage *yk_balance_after_naming(const YkPage *page, YkOddBall named, GError **error) {
  return after(
      page,
      yk_json_object("ball", yk_json_int(named.ball), "heavy", yk_json_bool(named.heavy), NULL),
      error);
}
