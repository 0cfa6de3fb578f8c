#include "tax/solver/reference.h"

#include "base/arithmetic/primes.h"

static char **read_lines(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  g_file_get_contents(path, &text, NULL, &error);
  g_assert_no_error(error);
  return g_strsplit(g_strchomp(text), "\n", -1);
}

GPtrArray *reference_boards(const char *path) {
  g_auto(GStrv) lines = read_lines(path);
  GPtrArray *boards = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);
  for (char **line = lines; *line; line++) {
    g_autoptr(JsonNode) node = json_from_string(*line, NULL);
    g_ptr_array_add(boards, json_node_dup_object(node));
  }
  return boards;
}

YkCards *reference_cards(JsonArray *array) {
  YkCards *cards = yk_cards_new();
  for (guint i = 0; i < json_array_get_length(array); i++)
    yk_cards_add(cards, (guint64)json_array_get_int_element(array, i));
  return cards;
}

static void consecutive_clear(gpointer row) {
  g_free(((Consecutive *)row)->orders);
}

GArray *reference_consecutive(const char *path) {
  g_auto(GStrv) lines = read_lines(path);
  GArray *rows = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Consecutive)), 1);
  g_array_set_clear_func(rows, consecutive_clear);
  for (char **line = lines + 2; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
    const Consecutive row = {g_ascii_strtoull(fields[1], NULL, 10),
                             g_ascii_strtoull(fields[2], NULL, 10),
                             g_str_equal(fields[3], "-") ? NULL : g_strdup(fields[3])};
    g_array_append_val(rows, row);
  }
  return rows;
}

YkCards *cards_up_to(guint64 last) {
  YkCards *cards = yk_cards_new();
  for (guint64 card = 1; card <= last; card++)
    yk_cards_add(cards, card);
  return cards;
}

YkCards *cards_dividing(guint64 number) {
  YkCards *cards = yk_cards_new();
  for (guint64 d = 1; d * d <= number; d++)
    if (number % d == 0) {
      yk_cards_add(cards, d);
      yk_cards_add(cards, number / d);
    }
  yk_cards_sort(cards);
  return cards;
}

YkCards *cards_with_ties(guint copies, guint64 scale) {
  static const guint64 tied[] = {3, 18, 27, 72, 81, 1944};
  YkCards *cards = yk_cards_new();
  for (guint64 prime = 5; cards->len < copies * G_N_ELEMENTS(tied); prime++)
    for (guint i = 0; i < G_N_ELEMENTS(tied) && yk_is_prime(prime); i++)
      yk_cards_add(cards, scale * prime * tied[i]);
  return cards;
}

YkPosition *position_of(YkCards *cards) {
  yk_cards_sort(cards);
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_array_unref(cards);
  return yk_position_new(board);
}

YkCards *cards_sampled(GRand *random, YkCards *cards, guint count) {
  while (cards->len > count)
    g_array_remove_index(cards, (guint)g_rand_int_range(random, 0, (gint32)cards->len));
  return cards;
}
