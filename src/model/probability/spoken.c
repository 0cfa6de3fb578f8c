#include "model/probability/spoken.h"

#include "base/language.h"

#include <string.h>

typedef char *(*Speaker)(const char *text);

/* The two sides of the first `sign` in `text`, each in words. FALSE if there is no such sign. */
static gboolean speak_sides(const char *text, const char *sign, Speaker speak, char **left,
                            char **right) {
  const char *at = strstr(text, sign);
  if (!at)
    return FALSE;
  g_autofree char *before = g_strndup(text, (gsize)(at - text));
  *left = speak(before);
  *right = speak(at + strlen(sign));
  return TRUE;
}

char *yk_event_spoken(const char *symbol) {
  g_autofree char *left = NULL, *right = NULL;
  if (speak_sides(symbol, "∩", yk_event_spoken, &left, &right))
    return g_strdup_printf(C_("spoken formula", "%1$s and %2$s"), left, right);
  if (speak_sides(symbol, "∪", yk_event_spoken, &left, &right))
    return g_strdup_printf(C_("spoken formula", "%1$s or %2$s"), left, right);
  if (speak_sides(symbol, "ᶜ", yk_event_spoken, &left, &right))
    return g_strdup_printf(C_("spoken formula", "not %s"), left);
  return g_strdup(symbol);
}

/* `inside` stood between the brackets of a P( ). */
static char *chance_spoken(const char *inside) {
  g_autofree char *event = NULL, *given = NULL;
  if (speak_sides(inside, "|", yk_event_spoken, &event, &given))
    return g_strdup_printf(C_("spoken formula", "probability of %1$s given %2$s"), event, given);
  event = yk_event_spoken(inside);
  return g_strdup_printf(C_("spoken formula", "probability of %s"), event);
}

static const char *sign_spoken(const char *term) {
  const char *const signs[][2] = {
      {"=", C_("spoken formula", "equals")}, {"≈", C_("spoken formula", "is about")},
      {"+", C_("spoken formula", "plus")},   {"−", C_("spoken formula", "minus")},
      {"×", C_("spoken formula", "times")},  {"÷", C_("spoken formula", "divided by")},
      {"?", C_("spoken formula", "what?")},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
    if (g_str_equal(term, signs[i][0]))
      return signs[i][1];
  return term;
}

static char *term_spoken(const char *term) {
  g_autofree char *above = NULL, *below = NULL;
  if (speak_sides(term, "/", term_spoken, &above, &below))
    return g_strdup_printf(C_("spoken formula", "%1$s over %2$s"), above, below);
  if (!g_str_has_prefix(term, "P("))
    return g_strdup(sign_spoken(term));

  const char *end = strchr(term, ')');
  g_autofree char *inside = g_strndup(term + 2, (gsize)(end - term) - 2);
  if (end[1] == '\0')
    return chance_spoken(inside);
  /* Probabilities side by side are multiplied. */
  g_autofree char *first = chance_spoken(inside), *rest = term_spoken(end + 1);
  return g_strjoin(" ", first, sign_spoken("×"), rest, NULL);
}

char *yk_formula_spoken(const char *formula) {
  g_auto(GStrv) terms = g_strsplit(formula, " ", 0);
  for (char **term = terms; *term; term++) {
    g_autofree char *written = *term;
    *term = term_spoken(written);
  }
  return g_strjoinv(" ", terms);
}
