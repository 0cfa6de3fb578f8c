/* yaksu-cli nim: who wins a position of Fibonacci Nim, and how. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "cli/command.h"
#include "cli/number-option.h"
#include "cli/output.h"
#include "model/nim/fibonacci.h"
#include "model/nim/strategy.h"

#include <stdio.h>

static char *limit_text, *after_text;

static const GOptionEntry options[] = {
    {"limit", 0, 0, G_OPTION_ARG_FILENAME, &limit_text,
     N_("The largest take allowed, in the middle of a game"), "Q"},
    {"after", 0, 0, G_OPTION_ARG_FILENAME, &after_text,
     N_("Answer after these takes, separated by spaces"), N_("TAKES")},
    {NULL},
};

static gboolean read_start(const char *pile_text, YkNimPosition *position, GError **error) {
  guint64 pile = 0, limit = 0;
  if (!limit_text) {
    if (!yk_nim_read_pile(pile_text, &pile, error))
      return FALSE;
    *position = yk_nim_opening(pile);
    return TRUE;
  }
  if (!yk_number_read(pile_text, 1, YK_NIM_MAX_PILE, &pile, error) ||
      !yk_number_option_read("--limit", limit_text, 1, G_MAXUINT64, &limit, error))
    return FALSE;
  *position = (YkNimPosition){.pile = pile, .limit = MIN(limit, pile)};
  return TRUE;
}

static gboolean play_takes(YkNimPosition *position, GError **error) {
  g_auto(GStrv) words = g_strsplit_set(after_text ? after_text : "", " \t\n", -1);
  for (char **word = words; *word; word++) {
    guint64 take = 0;
    if (**word == '\0')
      continue;
    if (!yk_number_read(*word, 0, G_MAXUINT64, &take, error) ||
        !yk_nim_check_take(*position, take, error))
      return FALSE;
    *position = yk_nim_after(*position, take);
  }
  return TRUE;
}

/* Many JSON readers round a number past 2^53, so such a number is a string. */
static JsonArray *stones_array(const YkCards *stones) {
  JsonArray *array = json_array_new();
  for (guint i = 0; i < stones->len; i++) {
    guint64 count = yk_cards_at(stones, i);
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, count);
    if (count > G_GUINT64_CONSTANT(1) << 53)
      json_array_add_string_element(array, digits);
    else
      json_array_add_int_element(array, (gint64)count);
  }
  return array;
}

static void print_json(const YkCards *takes, const YkCards *terms) {
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_boolean_member(object, "wins", takes->len > 0);
  json_object_set_array_member(object, "takes", stones_array(takes));
  json_object_set_array_member(object, "terms", stones_array(terms));
  yk_output_object(object);
}

static void print_text(YkNimPosition position, const YkCards *takes, const YkCards *terms) {
  if (position.pile == 0) {
    puts(_("The game is over: no stones are left."));
    return;
  }
  g_autofree char *sum = yk_cards_join(terms, " + ");
  g_autofree char *list = yk_cards_join(takes, ", ");
  if (terms->len > 1)
    printf("%" G_GUINT64_FORMAT " = ", position.pile);
  puts(terms->len > 1 ? sum : _("The pile is a Fibonacci number."));
  if (takes->len == 0) {
    puts(_("The player to move loses against perfect play."));
    return;
  }
  puts(_("The player to move wins."));
  yk_output_line(ngettext("Winning take: %s", "Winning takes: %s", takes->len), list);
}

static gboolean run(char **arguments, GError **error) {
  if (g_strv_length(arguments) != 1)
    return yk_refuse(error, _("Give one number: the stones in the pile."));
  YkNimPosition position;
  if (!read_start(arguments[0], &position, error) || !play_takes(&position, error))
    return FALSE;
  g_autoptr(YkCards) takes = yk_nim_winning_takes(position);
  g_autoptr(YkCards) terms = yk_zeckendorf(position.pile);
  if (yk_output_json)
    print_json(takes, terms);
  else
    print_text(position, takes, terms);
  return TRUE;
}

const YkCommand yk_nim_command = {
    .name = "nim",
    .arguments = N_("PILE"),
    .summary = N_("Find every winning take in Fibonacci Nim"),
    .examples = "yaksu-cli nim 17\n"
                "yaksu-cli nim 12 --after 4\n"
                "yaksu-cli nim 10^18 --limit 1000 --json",
    .options = options,
    .run = run,
};
