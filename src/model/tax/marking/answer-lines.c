/* Reads answers, one a line. */
#include "model/tax/marking/answers.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/typed-text.h"

#include <string.h>

#define CELL_BREAKS "\t,;"
#define FILLER CELL_BREAKS " \""
#define DIGITS "0123456789"

/* Without its quotes, and with its cells a space apart where tabs parted them. */
static char *name_of(const char *line, gsize length) {
  while (length && strchr(FILLER ":", line[length - 1]))
    length--;
  GString *name = g_string_new(NULL);
  for (gsize i = strspn(line, FILLER); i < length; i++) {
    const gboolean quotes_a_cell = line[i] == '"' && (strchr(CELL_BREAKS "\"", line[i + 1]) ||
                                                      strchr(CELL_BREAKS, line[i - 1]));
    if (!quotes_a_cell)
      g_string_append_c(name, g_ascii_iscntrl(line[i]) ? ' ' : line[i]);
  }
  return g_string_free(name, FALSE);
}

static const char *number_after(const char *sign) {
  const char *number = sign + 1 + strspn(sign + 1, " ");
  return g_ascii_isdigit(*number) ? number : NULL;
}

/* The last # before `end` that a number follows, since a name may hold one too. */
static const char *find_sign(const char *line, const char *end) {
  while (end-- > line)
    if (*end == '#' && number_after(end))
      return end;
  return NULL;
}

/* Pupils often add their total, which can be no pick once the game is over. */
static YkPosition *play(const YkBoard *board, const char *text, GError **error) {
  g_autoptr(YkCards) picks =
      strpbrk(text, DIGITS) ? yk_card_text_read_order(text, error) : yk_cards_new();
  if (!picks)
    return NULL;
  g_autoptr(YkPosition) end = yk_position_new(board);
  if (picks->len == 0 && !yk_position_is_stuck(end)) {
    yk_refuse(error, _("No picks are given."));
    return NULL;
  }
  for (guint i = 0; i < picks->len; i++) {
    const guint64 card = yk_cards_at(picks, i);
    g_autoptr(GError) cause = NULL;
    if (!yk_position_pick(end, card, &cause) &&
        !(i + 1 == picks->len && card == end->score && i > 1 && yk_position_is_stuck(end))) {
      yk_refuse(error, _("Pick %1$u breaks the rules. %2$s"), i + 1, cause->message);
      return NULL;
    }
  }
  return g_steal_pointer(&end);
}

/* Picks may have a cell each. But after a cell that holds a whole game the rest are other columns,
 * which give the `name` if nothing came before. */
static YkPosition *play_cells(const YkBoard *board, const char *text, char **name, GError **error) {
  const char *const breaks[] = {"\t\"", CELL_BREAKS};
  for (gsize i = 0; i < G_N_ELEMENTS(breaks); i++) {
    g_autofree char *cell = g_strndup(text, strcspn(text, breaks[i]));
    g_autoptr(YkPosition) end = play(board, cell, NULL);
    if (!end || end->picks->len <= i || !yk_position_is_stuck(end))
      continue;
    if (!**name) {
      g_free(*name);
      *name = name_of(text + strlen(cell), strlen(text) - strlen(cell));
    }
    return g_steal_pointer(&end);
  }
  g_autofree char *cells = g_strdelimit(g_strdup(text), "\t\"+=()", ' ');
  return play(board, cells, error);
}

static gboolean read_board(const char *digits, YkLessonBoards *boards, guint *board,
                           GError **error) {
  const YkBoardSet *set = boards->here;
  const guint64 number = g_ascii_strtoull(digits, NULL, 10);
  g_autofree char *typed = yk_text_excerpt(digits, (gssize)strspn(digits, DIGITS));
  if (yk_lesson_board(boards, number)) {
    *board = (guint)number;
    return TRUE;
  }
  if (number > YK_MAX_CLASS_SET && boards->lesson && yk_lesson_size(boards->lesson) > 1)
    return yk_refuse(error, _("There is no board %s in this lesson."), typed);
  if (set->boards->len == 1)
    return yk_refuse(error, _("There is no board %s. With one board, its number is 1."), typed);
  return yk_refuse(error, _("There is no board %1$s. The boards are 1 to %2$u."), typed,
                   set->boards->len);
}

/* Sets the name and the board, and returns where the picks begin. */
static const char *read_head(const char *line, YkLessonBoards *boards, YkAnswer *answer,
                             GError **error) {
  const char *sign = find_sign(line, line + strlen(line)), *colon = strrchr(line, ':');
  if (!sign && colon && boards->here->boards->len == 1 && strchr(" \t", colon[1])) {
    answer->name = name_of(line, (gsize)(colon - line));
    answer->board = 1;
    return colon + 1;
  }
  answer->name = name_of(line, sign ? (gsize)(sign - line) : strlen(line));
  if (!sign) {
    yk_refuse(error, _("The board’s number is missing. Put # and the number before the picks."));
    return NULL;
  }
  const char *earlier = find_sign(line, sign);
  if (earlier && earlier[strspn(earlier, "# " DIGITS)] == ':') {
    yk_refuse(error, _("This line holds two answers. Give each a line of its own."));
    return NULL;
  }
  const char *digits = number_after(sign);
  return read_board(digits, boards, &answer->board, error) ? digits + strspn(digits, DIGITS) : NULL;
}

static void add_line(YkAnswers *answers, const char *line, YkLessonBoards *boards) {
  YkAnswer answer = {.line = g_strstrip(g_strdup(line))};
  g_autoptr(GError) error = NULL;
  const char *picks = read_head(answer.line, boards, &answer, &error);
  if (picks) {
    picks += g_str_has_prefix(picks, "번") ? strlen("번") : 0;
    picks += strspn(picks, FILLER ":.)=->");
    answer.end = play_cells(yk_lesson_board(boards, answer.board), picks, &answer.name, &error);
  }
  answer.error = error ? g_strdup(error->message) : NULL;
  g_array_append_val(answers, answer);
}

/* As an answer or a timestamp does, and "Pick 1" does not. */
static gboolean holds_numbers(const char *cell) {
  const char *first = strpbrk(cell, DIGITS);
  return first &&
         (first == cell || strchr(cell, ':') || strpbrk(first + strspn(first, DIGITS), DIGITS));
}

static gboolean is_header(const char *line) {
  g_auto(GStrv) cells = g_strsplit_set(line, CELL_BREAKS, -1);
  guint filled = 0;
  for (char **cell = cells; *cell; cell++) {
    const gsize length = strlen(g_strstrip(g_strdelimit(*cell, "\"", ' ')));
    if (holds_numbers(*cell))
      return FALSE;
    filled += length > 0;
  }
  return filled > 1;
}

/* The line after a table's header, and so after any title above that; or else the first. */
static char **skip_header(char **lines) {
  for (char **line = lines; *line && !find_sign(*line, *line + strlen(*line)); line++)
    if (is_header(*line))
      return line + 1;
  return lines;
}

YkAnswers *yk_answers_read(const char *text, const YkBoardSet *set, const YkLesson *lesson,
                           GError **error) {
  g_auto(YkLessonBoards) boards = {set, lesson};
  if (strlen(text) > (gsize)YK_ANSWERS_MEGABYTES << 20) {
    yk_refuse(error, _("The answers are longer than the limit of %d MB."), YK_ANSWERS_MEGABYTES);
    return NULL;
  }
  g_autofree char *folded = yk_text_fold(text);
  g_auto(GStrv) lines = g_strsplit_set(folded, "\n", -1);
  g_autoptr(YkAnswers) answers = yk_answers_new();
  for (char **line = skip_header(lines); *line; line++) {
    if (!(*line)[strspn(*line, FILLER)])
      continue;
    if (answers->len == YK_MAX_ANSWERS) {
      yk_refuse(error, _("Up to %d answers can be marked at a time."), YK_MAX_ANSWERS);
      return NULL;
    }
    add_line(answers, *line, &boards);
  }
  return g_steal_pointer(&answers);
}
