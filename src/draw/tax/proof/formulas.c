#include "draw/tax/proof/formulas.h"

#include "base/language.h"
#include "draw/typeset.h"

#define SIZE 22
#define EACH_CHAIN "{i=1}{r}"

static char *total_formula(const YkArgument *argument, YkRule rule) {
  if (rule == YK_RULE_SEPARATE_ONES)
    return g_strdup_printf("\\sum" EACH_CHAIN " B_i + \\sum{m_i \\text{%s}}{} p_i",
                           C_("formula", "odd"));
  return g_strconcat("\\sum" EACH_CHAIN " B_i", argument->chain->answer->winner ? " + p_j" : "",
                     NULL);
}

static char *contest_formula(const YkArgument *argument, YkRule rule) {
  const char *odd = C_("formula", "odd"), *even = C_("formula", "even");
  if (rule == YK_RULE_SEPARATE_ONES)
    return g_strdup_printf("m_i \\text{%s}:  B_i + p_i          m_i \\text{%s}:  B_i", odd, even);
  if (!argument->chain->answer->winner)
    return g_strdup_printf("m_{1}, …, m_r \\text{%s}", even);
  return g_strdup_printf("p_j = \\text{max} ( p_i : m_i \\text{%s} )", odd);
}

/* The multinomial, and then the same with this board's numbers if they are few. */
static char *orders_formula(const YkArgument *argument, YkRule rule) {
  const char *half = rule == YK_RULE_SEPARATE_ONES ? "⌈m_i/2⌉" : "⌊m_i/2⌋";
  GString *text = g_string_new("\\frac{(n_{1} + ⋯ + n_r)!}{n_{1}! × ⋯ × n_r!}");
  g_autoptr(GString) product = g_string_new(NULL);
  guint sum = 0, factors = 0;
  for (guint i = 0; i < argument->chain->chains->len; i++) {
    const guint picks = yk_chain_free_picks(yk_chains_at(argument->chain->chains, i), rule);
    if (picks)
      g_string_append_printf(product, "%s%u!", factors++ ? " × " : "", picks);
    sum += picks;
  }
  if (factors > 0 && factors <= 6)
    g_string_append_printf(text, " = \\frac{%u!}{%s}", sum, product->str);
  if (mpz_cmp_ui(argument->chain->answer->orders, G_MAXUINT32) <= 0)
    g_string_append_printf(text, " = %lu", mpz_get_ui(argument->chain->answer->orders));
  g_string_append_printf(text, ",      n_i = %s", half);
  return g_string_free(text, FALSE);
}

static char *formula_of(const YkArgument *argument, YkArgumentStepKind kind) {
  const YkRule rule = yk_board_rule(yk_argument_board(argument));
  switch (kind) {
  case YK_ARGUMENT_CHAINS:
    return g_strdup("p_i,  p_i^{2},  …,  p_i^{m_i}        (i = 1, …, r)");
  case YK_ARGUMENT_RISE:
    return g_strdup("p^a → p^b    ⇒    b ≥ a + 2");
  case YK_ARGUMENT_TOP:
    return g_strdup("p + p^{2} + ⋯ + p^{m−1} = \\frac{p^m − p}{p − 1} < p^m");
  case YK_ARGUMENT_WORTH:
    return g_strdup("B_i = p_i^{m_i} + p_i^{m_i−2} + ⋯ = \\sum{k=0}{⌊m_i/2⌋−1} p_i^{m_i−2k}");
  case YK_ARGUMENT_CONTEST:
    return contest_formula(argument, rule);
  case YK_ARGUMENT_TOTAL: {
    g_autofree char *total = total_formula(argument, rule);
    return g_strdup_printf("%s = %lu", total, mpz_get_ui(argument->chain->answer->best));
  }
  default:
    return orders_formula(argument, rule);
  }
}

YkScene *yk_formula_scene(const YkArgument *argument, guint step) {
  if (!argument->chain)
    return NULL;
  g_autofree char *formula = formula_of(argument, yk_argument_step(argument, step)->kind);
  YkScene *scene = yk_typeset(formula, SIZE);
  yk_scene_info(scene)->title = g_strdup_printf(_("Formula: %s"), formula);
  return scene;
}
