/* Marks as sentences, and as CSV. */
#include "model/tax/marking/marking.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"

#include <string.h>

static char *digits_of(guint64 number) {
  return g_strdup_printf("%" G_GUINT64_FORMAT, number);
}

char *yk_row_text(const YkMarkedRow *row) {
  if (row->answer->error)
    return g_strdup(row->answer->error);
  if (row->mistake == YK_MISTAKE_NONE)
    return g_strdup(_("No mistake"));
  if (!row->pick)
    return yk_mistake_text(row->mistake, 0);
  g_autofree char *card = digits_of(row->card);
  g_autofree char *better = digits_of(row->better);
  if (row->pick == 1)
    return yk_sentence(_("First pick: %1$s in place of %2$s"), card, better);
  return yk_sentence(_("Pick %1$u: %2$s in place of %3$s"), row->pick, card, better);
}

char *yk_row_best_text(const YkMarkedRow *row) {
  g_autofree char *best = yk_number_text(row->best);
  return row->proven ? g_steal_pointer(&best) : g_strdup_printf(_("%s or more"), best);
}

static char *mistake_with_card(YkMistake mistake, const char *card) {
  switch (mistake) {
  case YK_MISTAKE_LARGEST_PRIME:
    return yk_sentence(_("Began with the largest prime, %s"), card);
  case YK_MISTAKE_LARGEST_CARD:
    return yk_sentence(_("Took the largest card in reach, %s"), card);
  case YK_MISTAKE_TOO_EARLY:
    return yk_sentence(_("Took %s at the wrong turn"), card);
  case YK_MISTAKE_WRONG_CARD:
    return yk_sentence(_("Took %s, which no best game has"), card);
  default:
    return yk_sentence(_("Lost points by taking %s"), card);
  }
}

char *yk_mistake_text(YkMistake mistake, guint64 card) {
  static const char *const texts[] = {
      [YK_MISTAKE_NONE] = N_("No mistake"),
      [YK_MISTAKE_UNKNOWN] = N_("No time to check every pick"),
      [YK_MISTAKE_LARGEST_PRIME] = N_("Began with the largest prime"),
      [YK_MISTAKE_LARGEST_CARD] = N_("Took the largest card in reach"),
      [YK_MISTAKE_TOO_EARLY] = N_("Took a right card at the wrong turn"),
      [YK_MISTAKE_WRONG_CARD] = N_("Took a card that no best game has"),
      [YK_MISTAKE_OTHER] = N_("Lost points by another pick"),
      [YK_MISTAKE_STOPPED] = N_("Stopped while a card could be picked"),
  };
  g_autofree char *digits = digits_of(card);
  return card ? mistake_with_card(mistake, digits) : g_strdup(_(texts[mistake]));
}

char *yk_marking_summary(const YkMarking *marking) {
  const guint bad = marking->answers->len - marking->marked;
  g_autofree char *reached =
      g_strdup_printf(_("%1$u of %2$u reached the best total."), marking->perfect, marking->marked);
  g_autofree char *unmarked = g_strdup_printf(
      ngettext("%u line could not be marked.", "%u lines could not be marked.", bad), bad);
  if (bad && !marking->marked)
    return g_steal_pointer(&unmarked);
  return g_strjoin(" ", reached, bad ? unmarked : NULL, NULL);
}

/* A spreadsheet works out a cell that begins like a formula, unless an apostrophe comes first. */
static void add_text(GString *csv, const char *text, const char *end) {
  g_autoptr(GString) cell = g_string_new(text);
  if (*text && strchr("=+-@\t\r", text[strspn(text, " ")]))
    g_string_prepend_c(cell, '\'');
  g_string_replace(cell, "\"", "\"\"", 0);
  g_string_append_printf(csv, strpbrk(text, "\",;\t\r\n") ? "\"%s\"%s" : "%s%s", cell->str, end);
}

static void add_number(GString *csv, guint64 number, gboolean known) {
  if (known)
    g_string_append_printf(csv, "%" G_GUINT64_FORMAT, number);
  g_string_append_c(csv, ',');
}

GBytes *yk_marking_csv(const YkMarking *marking) {
  GString *csv = g_string_new("\xEF\xBB\xBF");
  const char *const heads[] = {C_("marks", "Name"),  C_("marks", "Board"), C_("marks", "Total"),
                               _("Best total"),      _("First mistake"),   C_("marks", "Picks"),
                               C_("marks", "Remark")};
  for (gsize i = 0; i < G_N_ELEMENTS(heads); i++)
    add_text(csv, heads[i], i + 1 < G_N_ELEMENTS(heads) ? "," : "\r\n");
  for (const YkMarkedRow *row = marking->rows; row < marking->rows + marking->answers->len; row++) {
    const YkPosition *end = row->answer->end;
    g_autofree char *picks = end ? yk_cards_join(end->picks, " → ") : g_strdup("");
    g_autofree char *remark = yk_row_text(row);
    add_text(csv, row->answer->name, ",");
    add_number(csv, row->answer->board, row->answer->board > 0);
    add_number(csv, end ? end->score : 0, end != NULL);
    add_number(csv, row->best, row->proven);
    add_number(csv, row->pick, row->pick > 0);
    add_text(csv, picks, ",");
    add_text(csv, remark, "\r\n");
  }
  return g_string_free_to_bytes(csv);
}
