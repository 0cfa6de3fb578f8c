/* Reads answers, one a line. */
#include "model/tax/marking/answers.h"

#include "base/arithmetic/digits.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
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

static gboolean has_colon(const char *sign) {
  const char *number = number_after(sign);
  return number[strspn(number, " " DIGITS)] == ':';
}

/* The # of a board's number before `end`. A name or a comment may hold one too, so it is the last
 * with a colon, or else the last. */
static const char *find_sign(const char *line, const char *end) {
  const char *last = NULL;
  while (end-- > line) {
    if (*end == '#' && number_after(end) && has_colon(end))
      return end;
    last = !last && *end == '#' && number_after(end) ? end : last;
  }
  return last;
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

/* The same, where a total may follow any game if it is marked as one: "= 20" or "(20)". */
static YkPosition *play_to_total(const YkBoard *board, const char *text, gsize length,
                                 GError **error) {
  g_autofree char *picks = g_strndup(text, length);
  char *mark = picks + strcspn(picks, "=(");
  g_strdelimit(picks, "\t\"+=()", ' ');
  guint64 total = 0;
  const gboolean has_total =
      picks + strcspn(picks, DIGITS) < mark && yk_number_read(mark, 0, G_MAXUINT64, &total, NULL);
  if (has_total)
    *mark = '\0';
  g_autoptr(YkPosition) end = play(board, picks, error);
  if (!end || !has_total || total == end->score)
    return g_steal_pointer(&end);
  yk_refuse(error, _("The picks add up to %1$s, not %2$s."), yk_digits(end->score).text,
            yk_digits(total).text);
  return NULL;
}

/* What ends the cell that `at` stands in. */
static char cell_end(const char *line, const char *at) {
  gboolean quoted = FALSE;
  for (const char *c = line; c < at; c++)
    quoted ^= *c == '"';
  if (quoted)
    return '"';
  return *(strchr(line, '\t') ? "\t" : strchr(line, ';') ? ";" : ",");
}

/* Whether the first `length` bytes of `picks` are a cell with all of them: a finished game, or
 * several picks in a table's row. A typed line may have commas among its picks. */
static gboolean is_one_cell(const YkBoard *board, const char *line, const char *picks,
                            gsize length) {
  g_autofree char *cell = g_strndup(picks, length);
  const char *after = picks + length;
  guint64 pick = 0;
  const gboolean several = !yk_number_read(cell, 0, G_MAXUINT64, &pick, NULL);
  const gboolean may_be_typed = strchr(",;", *after) != NULL;
  const gboolean in_row = memchr(line, *after, (gsize)(picks - line)) && after[1] != ' ';
  if (several && (in_row || !may_be_typed))
    return TRUE;
  g_autoptr(YkPosition) end = several || !may_be_typed ? play(board, cell, NULL) : NULL;
  return end && yk_position_is_stuck(end);
}

/* A mistyped pick such as "l0" or "x" is none. */
static gboolean is_word(const char *at) {
  const gsize length = strcspn(at, FILLER DIGITS);
  return length > 1 && g_unichar_isalpha(g_utf8_get_char(at)) && !g_ascii_isdigit(at[length]);
}

/* The break before the first cell that opens with a word, or the end. After a comma and a space no
 * number may follow, since the line may be typed: "11 9, then 8". */
static const char *find_comment(const char *picks) {
  const char *const end = picks + strlen(picks), *numbers_end = end;
  while (numbers_end > picks && !g_ascii_isdigit(numbers_end[-1]))
    numbers_end--;
  for (const char *at = picks, *word; (at = strpbrk(at, CELL_BREAKS "\"")); at = word) {
    word = at + strspn(at, FILLER);
    if (is_word(word) && (word[-1] != ' ' || word >= numbers_end))
      return at;
  }
  return end;
}

/* The picks share a cell or have one each. The rest of the line is other columns. */
static gsize picks_length(const YkBoard *board, const char *line, const char *picks) {
  const gsize first = strcspn(picks, (char[]){cell_end(line, picks), '\0'});
  const gsize length = (gsize)(find_comment(picks) - picks);
  return first < length && is_one_cell(board, line, picks, first) ? first : length;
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
  if (earlier && has_colon(earlier)) {
    yk_refuse(error, _("This line holds two answers. Give each a line of its own."));
    return NULL;
  }
  const char *digits = number_after(sign);
  return read_board(digits, boards, &answer->board, error) ? digits + strspn(digits, DIGITS) : NULL;
}

/* Cells that are quoted may hold breaks. */
static guint column_at(const char *line, const char *at) {
  guint column = 0;
  for (gboolean quoted = FALSE; line < at; line++) {
    quoted ^= *line == '"';
    column += !quoted && strchr(CELL_BREAKS, *line);
  }
  return column;
}

/* The columns after the picks join the name if it has no others, or the header puts it there. */
static void add_line(YkAnswers *answers, const char *line, guint name_column,
                     YkLessonBoards *boards) {
  YkAnswer answer = {.line = g_strstrip(g_strdup(line))};
  g_autoptr(GError) error = NULL;
  const char *picks = read_head(answer.line, boards, &answer, &error);
  if (picks) {
    picks += g_str_has_prefix(picks, "번") ? strlen("번") : 0;
    picks += strspn(picks, FILLER ":.)=->");
    const YkBoard *board = yk_lesson_board(boards, answer.board);
    const gsize length = picks_length(board, answer.line, picks);
    answer.end = play_to_total(board, picks, length, &error);
    if (!*answer.name || column_at(answer.line, picks) < name_column) {
      g_autofree char *before = answer.name;
      g_autofree char *after = name_of(picks + length, strlen(picks + length));
      answer.name = g_strstrip(g_strjoin(" ", before, after, NULL));
    }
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

/* 0 if the header has none. */
static guint find_name_column(const char *header) {
  static const char *const words[] = {"name", "이름", "성명"};
  g_autofree char *lower = g_ascii_strdown(header, -1);
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    if (strstr(lower, words[i]))
      return column_at(lower, strstr(lower, words[i]));
  return 0;
}

/* An empty row, or a rule drawn across a table. */
static gboolean is_blank(const char *line) {
  return !line[strspn(line, FILLER "-=|`")];
}

/* A spreadsheet quotes a cell that has line breaks. Unless it holds answers, its row is one line.
 */
static void join_broken_cells(char *text) {
  for (char *at = text; (at = strchr(at, '"')); at++) {
    char *end = at + 1 + strcspn(at + 1, "\"#:");
    if (*end != '"' || (at > text && !strchr(CELL_BREAKS "\n\"", at[-1])) ||
        !strchr(CELL_BREAKS "\n\"", end[1]))
      continue;
    for (; at < end; at++)
      if (*at == '\n')
        *at = ' ';
  }
}

YkAnswers *yk_answers_read(const char *text, const YkBoardSet *set, const YkLesson *lesson,
                           GError **error) {
  g_auto(YkLessonBoards) boards = {set, lesson};
  if (strlen(text) > (gsize)YK_ANSWERS_MEGABYTES << 20) {
    yk_refuse(error, _("The answers are longer than the limit of %d MB."), YK_ANSWERS_MEGABYTES);
    return NULL;
  }
  g_autofree char *folded = yk_text_fold(text);
  join_broken_cells(folded);
  g_auto(GStrv) lines = g_strsplit_set(folded, "\n", -1);
  g_autoptr(YkAnswers) answers = yk_answers_new();
  char **first = skip_header(lines);
  const guint name_column = first > lines ? find_name_column(first[-1]) : 0;
  for (char **line = first; *line; line++) {
    if (is_blank(*line))
      continue;
    if (answers->len == YK_MAX_ANSWERS) {
      yk_refuse(error, _("Up to %d answers can be marked at a time."), YK_MAX_ANSWERS);
      return NULL;
    }
    add_line(answers, *line, name_column, &boards);
  }
  return g_steal_pointer(&answers);
}
