#include "model/nim/game.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/typed-text.h"
#include "model/nim/fibonacci.h"
#include "model/nim/stories.h"

static const char *const opponent_ids[] = {"none", "perfect", "beatable"};
static const char *const name_keys[] = {"first", "second"};

static JsonNode *default_setup(void) {
  return yk_json_object("pile", yk_json_int(17), NULL);
}

static void game_free(YkNimGame *game) {
  g_array_unref(game->positions);
  g_clear_pointer(&game->opened, g_array_unref);
  g_free(game->names[0]);
  g_free(game->names[1]);
  g_free(game->tested);
  g_free(game);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkNimGame, game_free)

/* Every key but the pile may be left out. */
static const char *read_text(JsonNode *setup, const char *key, const char *usual, GError **error) {
  return yk_json_get(setup, key) ? yk_json_read_string(setup, key, error) : usual;
}

static gboolean read_count(JsonNode *setup, const char *key, guint least, guint most, guint *count,
                           GError **error) {
  gint64 value = *count;
  if (yk_json_get(setup, key) && !yk_json_read_int(setup, key, least, most, &value, error))
    return FALSE;
  *count = (guint)value;
  return TRUE;
}

static gboolean read_pile(YkNimGame *game, JsonNode *setup, GError **error) {
  gint64 pile = 0;
  if (!yk_json_read_int(setup, "pile", 0, G_MAXINT64, &pile, error) ||
      !yk_nim_check_pile((guint64)pile, error))
    return FALSE;
  YkNimPosition opening = yk_nim_opening((guint64)pile);
  g_array_append_val(game->positions, opening);
  return TRUE;
}

static gboolean read_opponent(YkNimGame *game, JsonNode *setup, GError **error) {
  const char *id = read_text(setup, "computer", opponent_ids[0], NULL);
  for (guint i = 0; i < G_N_ELEMENTS(opponent_ids); i++)
    if (g_strcmp0(id, opponent_ids[i]) == 0) {
      game->opponent = i;
      return read_count(setup, "seed", 0, G_MAXUINT32, &game->seed, error) &&
             (!yk_json_get(setup, "computer_first") ||
              yk_json_read_bool(setup, "computer_first", &game->computer_first, error));
    }
  return yk_json_refuse("computer", error);
}

static gboolean read_name(YkNimGame *game, JsonNode *setup, guint turn, GError **error) {
  const char *name = read_text(setup, name_keys[turn], "", error);
  if (!name)
    return FALSE;
  if (g_utf8_strlen(name, -1) > YK_NIM_MAX_NAME)
    return yk_refuse(error, _("A player’s name can have at most %d characters."), YK_NIM_MAX_NAME);
  game->names[turn] = g_strstrip(g_strdelimit(g_strdup(name), "\n\r\t", ' '));
  return TRUE;
}

static gboolean read_chart(YkNimGame *game, JsonNode *setup, GError **error) {
  const char *opened = read_text(setup, "opened", "", error);
  if (!opened)
    return FALSE;
  game->opened = *opened ? yk_card_text_read(opened, error) : yk_cards_new();
  return game->opened && read_count(setup, "chart", 2, YK_NIM_MAX_CHART, &game->chart, error);
}

/* A saved lesson may hold "21.000", from when that was read as 21 and not refused as unclear. */
static char *tested_number(const char *saved) {
  g_autofree char *folded = yk_text_fold(saved);
  GString *text = g_string_new(folded);
  g_string_replace(text, ".000", ".0", 1);
  return g_string_free(text, FALSE);
}

static gboolean read_stories(YkNimGame *game, JsonNode *setup, GError **error) {
  const char *tested = read_text(setup, "tested", "21", error);
  game->tested = tested ? tested_number(tested) : NULL;
  g_autoptr(YkFibonacciTest) test =
      game->tested ? yk_fibonacci_test_new(game->tested, error) : NULL;
  return test && read_count(setup, "stones", 2, YK_MAX_STEPPING_STONES, &game->stones, error) &&
         read_count(setup, "month", 0, YK_MAX_MONTH, &game->month, error);
}

static gpointer open_game(JsonNode *setup, GError **error) {
  g_autoptr(YkNimGame) game = g_new(YkNimGame, 1);
  *game = (YkNimGame){g_array_new(FALSE, FALSE, sizeof(YkNimPosition)), .chart = 25, .stones = 5};
  if (!read_pile(game, setup, error) || !read_opponent(game, setup, error) ||
      !read_name(game, setup, 0, error) || !read_name(game, setup, 1, error) ||
      !read_chart(game, setup, error) || !read_stories(game, setup, error))
    return NULL;
  return g_steal_pointer(&game);
}

static gboolean apply_take(gpointer state, JsonNode *move, GError **error) {
  YkNimGame *game = state;
  gint64 take = 0;
  if (!yk_json_read_int(move, NULL, 0, G_MAXINT64, &take, error) ||
      !yk_nim_check_take(yk_nim_now(game), (guint64)take, error))
    return FALSE;
  YkNimPosition next = yk_nim_after(yk_nim_now(game), (guint64)take);
  g_array_append_val(game->positions, next);
  return TRUE;
}

const YkActivity yk_nim_activity = {
    .id = "nim",
    .title = N_("Fibonacci Nim"),
    .rules = N_("Two players take stones in turn. Whoever takes the last stone wins.\n\n"
                "1. The first player takes at least one stone, but not all of them.\n"
                "2. After that, each player takes at least one stone, and at most twice as many "
                "as the other just took.\n\n"
                "So after a take of 3, the next player may take from 1 to 6."),
    .default_setup = default_setup,
    .open = open_game,
    .apply = apply_take,
    .free = (GDestroyNotify)game_free,
    .board_keys = (const char *const[]){"pile", "computer", "computer_first", NULL},
    .classwork = (const char *const[]){"first", "second", "opened", "month", NULL},
};

gboolean yk_nim_is_computer(const YkNimGame *game, guint turn) {
  return game->opponent != YK_NIM_TWO_PLAYERS && turn == (game->computer_first ? 0 : 1);
}

const char *yk_nim_side(guint turn) {
  return turn == 0 ? C_("Nim player", "A") : C_("Nim player", "B");
}

const char *yk_nim_name(const YkNimGame *game, guint turn) {
  if (yk_nim_is_computer(game, turn))
    return _("Computer");
  if (*game->names[turn])
    return game->names[turn];
  return yk_nim_side(turn);
}

guint64 yk_nim_reply(const YkNimGame *game) {
  YkNimPosition now = yk_nim_now(game);
  if (now.pile == 0 || !yk_nim_is_computer(game, now.turn))
    return 0;
  YkNimSkill skill = game->opponent == YK_NIM_PERFECT_COMPUTER ? YK_NIM_PERFECT : YK_NIM_BEATABLE;
  return yk_nim_computer_take(now, skill, game->seed);
}

YkPage *yk_nim_restarted(const YkPage *page, guint64 pile, GError **error) {
  g_autoptr(JsonNode) setup = yk_json_with(yk_page_setup(page), "pile", yk_json_int((gint64)pile));
  guint32 seed = yk_nim_game(page)->seed + 1;
  return yk_page_with_setup(page, yk_json_with(setup, "seed", yk_json_int(seed)), error);
}

YkPage *yk_nim_with_opponent(const YkPage *page, YkNimOpponent opponent) {
  return yk_page_with_value(page, "computer", yk_json_string(opponent_ids[opponent]), NULL);
}

YkPage *yk_nim_with_computer_first(const YkPage *page, gboolean first) {
  return yk_page_with_setup(
      page, yk_json_with(yk_page_setup(page), "computer_first", yk_json_bool(first)), NULL);
}

YkPage *yk_nim_with_name(const YkPage *page, guint turn, const char *name, GError **error) {
  return yk_page_with_value(page, name_keys[turn], *name ? yk_json_string(name) : NULL, error);
}

YkPage *yk_nim_with_opened(const YkPage *page, const YkCards *piles) {
  g_autofree char *text = yk_card_text_write(piles);
  return yk_page_with_value(page, "opened", piles->len ? yk_json_string(text) : NULL, NULL);
}
