#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/typed-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "model/tax/explain/chain-answer.h"

#define MOST_CHAINS 100
#define LONGEST_CHAIN 1000
#define LARGEST_PRIME 999999

static gboolean separate_ones;

static gboolean read_chain(const char *word, YkChain *chain, GError **error) {
  g_auto(GStrv) halves = g_strsplit(word, ":", 3);
  g_autofree char *excerpt = yk_text_excerpt(word, -1);
  if (g_strv_length(halves) != 2 || !*halves[0] || !*halves[1])
    return yk_refuse(error, _("“%s” is not a chain. Write a prime and a length, as in 2:3."),
                     excerpt);
  guint64 length = 0;
  g_autoptr(GError) cause = NULL;
  if (!yk_number_read(halves[0], 0, LARGEST_PRIME, &chain->prime, &cause))
    return yk_refuse(error, _("The prime of “%1$s”: %2$s"), excerpt, cause->message);
  if (!yk_is_prime(chain->prime))
    return yk_refuse(error, _("In the chain “%1$s”, %2$u is not a prime."), excerpt,
                     (guint)chain->prime);
  if (!yk_number_read(halves[1], 1, LONGEST_CHAIN, &length, &cause))
    return yk_refuse(error, _("The length of “%1$s”: %2$s"), excerpt, cause->message);
  chain->length = (guint)length;
  return TRUE;
}

static gboolean add_chain(YkChains *chains, const char *word, GError **error) {
  if (chains->len == MOST_CHAINS)
    return yk_refuse(error, _("Give no more than %d chains."), MOST_CHAINS);
  YkChain chain = {0};
  if (!read_chain(word, &chain, error))
    return FALSE;
  guint place = 0;
  while (place < chains->len && yk_chains_at(chains, place).prime < chain.prime)
    place++;
  if (place < chains->len && yk_chains_at(chains, place).prime == chain.prime)
    return yk_refuse(error, _("The prime %u comes twice. Each prime has one chain."),
                     (guint)chain.prime);
  g_array_insert_val(chains, place, chain);
  return TRUE;
}

/* A comma separates chains, as in "2:3,5:2", unless it could mark thousands, as in "2:1,000". */
static void split_at_commas(char *text) {
  for (char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
    if (strspn(comma + 1, "0123456789") != 3 || comma[4] == ':')
      *comma = ' ';
}

static YkChains *read_chains(char **arguments, GError **error) {
  g_autofree char *joined = g_strjoinv(" ", arguments);
  g_autofree char *text = g_strdelimit(yk_text_fold(joined), "\t\n;", ' ');
  split_at_commas(text);
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  g_autoptr(YkChains) chains = yk_chains_new();
  for (char **word = words; *word; word++)
    if (**word && !add_chain(chains, *word, error))
      return NULL;
  if (chains->len > 0)
    return g_steal_pointer(&chains);
  yk_refuse(error, _("Give each chain as a prime and a length, as in 2:3 5:2."));
  return NULL;
}

static void print_json(const YkChainAnswer *answer) {
  g_autoptr(JsonObject) object = json_object_new();
  yk_output_set_big(object, "best", answer->best);
  json_object_set_array_member(object, "first", yk_output_cards(answer->first));
  yk_output_set_big(object, "orders", answer->orders);
  yk_output_object(object);
}

static void print_text(const YkChainAnswer *answer) {
  g_autofree char *best = yk_number_text_big(answer->best);
  g_autofree char *first = yk_cards_join(answer->first, ", ");
  g_autofree char *orders = yk_number_text_big(answer->orders);
  yk_output_line(_("Best total: %s"), best);
  yk_output_line(_("Optimal first card: %s"), first);
  yk_output_line(_("Optimal orders: %s"), orders);
}

static gboolean run(char **arguments, GError **error) {
  g_autoptr(YkChains) chains = read_chains(arguments, error);
  if (!chains)
    return FALSE;
  g_autoptr(YkChainAnswer) answer =
      yk_chain_answer_new(chains, separate_ones ? YK_RULE_SEPARATE_ONES : YK_RULE_SHARED_ONE);
  (yk_output_json ? print_json : print_text)(answer);
  return TRUE;
}

static const GOptionEntry options[] = {
    {"separate-ones", 0, 0, G_OPTION_ARG_NONE, &separate_ones,
     N_("Give each chain a card 1 of its own")},
    {NULL},
};

const YkCommand yk_chains_command = {
    .name = "chains",
    .arguments = N_("PRIME:LENGTH…"),
    .summary = N_("Solve a chain board by formula"),
    .examples = "yaksu-cli chains 2:3 5:2\n"
                "yaksu-cli chains 2:1000 3:999 --separate-ones",
    .options = options,
    .run = run,
};
