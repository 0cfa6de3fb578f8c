#include "figure/handout.h"

#include "base/error.h"
#include "base/language.h"
#include "draw/changes.h"
#include "draw/paper/lesson-sheet.h"
#include "figure/task-cache.h"

#define PLAN_ROOM ((YkRect){0, 0, 690, 380})
#define MOST_LINES 4
#define MOST_BLOCKS_TIGHTENED 30

typedef struct {
  double picture_height;
  guint lines; /* to write on under a picture, at least */
} Spacing;

/* A short handout is set tight if that saves a page. */
static const Spacing usual = {205, 2}, tight = {165, 1};

/* A question, drawn and answered. It borrows its texts from the lesson. */
typedef struct {
  YkSheetQuestion shown;
  const char *note;
  guint minutes;
  guint extra_lines; /* its share of the room left on its page */
} Block;

static void block_clear(gpointer data) {
  Block *block = data;
  g_clear_pointer(&block->shown.board, yk_scene_unref);
  g_clear_pointer(&block->shown.picture, yk_scene_unref);
  g_free(block->shown.answer);
}

/* Works out the blocks, page by page. */
typedef struct {
  const YkHandout *handout;
  const YkBudget *budget;
  YkRect room;
  GArray *blocks;
  GHashTable *explained; /* the activities whose rules have been given */
  guint number;
  /* Of the current page: */
  const YkPage *page;
  YkTaskCache *cache;
  GHashTable *drawn;           /* figures */
  const YkScene *last_picture; /* borrowed from its block */
} Drafter;

static YkScene *draw(const Drafter *drafter, const YkFigure *figure, gboolean asked) {
  const gboolean blank = drafter->handout->kind == YK_HANDOUT_WORKSHEET;
  YkFigureState state = yk_task_cache_state(drafter->cache, blank ? 0 : YK_REVEAL_ALL);
  state.asked = asked;
  return yk_figure_scene(figure, &state, drafter->room);
}

static gboolean look_alike(const YkScene *one, const YkScene *other) {
  g_autoptr(GArray) changes =
      one && other ? yk_changes_between((YkPainting){one}, (YkPainting){other}) : NULL;
  return changes && changes->len == 0;
}

static gboolean is_printable(const YkFigure *figure) {
  return figure && figure->printing != YK_PRINT_NEVER;
}

/* The page's plain board stands for a view of no use on paper. Only a plan repeats a picture. */
static void add_pictures(Drafter *drafter, YkSheetQuestion *shown, const YkFigure *figure,
                         gboolean asked) {
  const YkFigure *board = yk_activity_figures(yk_page_activity(drafter->page))[0];
  const YkFigure *printed = is_printable(figure) ? figure : board;
  const gboolean first = g_hash_table_size(drafter->drawn) == 0;
  if (drafter->handout->kind == YK_HANDOUT_PLAN) {
    shown->picture = draw(drafter, printed, asked);
  } else if ((first || printed == figure) && g_hash_table_add(drafter->drawn, (gpointer)printed)) {
    shown->board = first && printed->lacks_board ? draw(drafter, board, asked) : NULL;
    shown->picture = draw(drafter, printed, asked);
    if (asked && look_alike(shown->picture, drafter->last_picture))
      g_clear_pointer(&shown->picture, yk_scene_unref);
    else
      drafter->last_picture = shown->picture;
  }
}

static gboolean states(const YkScene *picture, const char *answer) {
  for (guint i = 0; picture && answer && i < yk_scene_item_count(picture); i++)
    if (g_strcmp0(yk_scene_item(picture, i)->label, answer) == 0)
      return TRUE;
  return FALSE;
}

static char *answer_of(const Drafter *drafter, const YkFigure *figure, const YkScene *picture) {
  const YkHandoutKind kind = drafter->handout->kind;
  const YkFigureState state = yk_task_cache_state(drafter->cache, YK_REVEAL_ALL);
  g_autofree char *answer =
      kind != YK_HANDOUT_WORKSHEET && figure && figure->answer ? figure->answer(&state) : NULL;
  if (kind == YK_HANDOUT_KEY && !answer && !is_printable(figure))
    return g_strdup(_("Answers will vary."));
  return kind == YK_HANDOUT_KEY && states(picture, answer) ? NULL : g_steal_pointer(&answer);
}

static void add_block(Drafter *drafter, const YkStep *step, gboolean first) {
  const YkActivity *activity = yk_page_activity(drafter->page);
  const YkFigure *figure = yk_figure_find(activity, step->view);
  const char *page_title = yk_page_title(drafter->page);
  /* With no question and no picture, a pupil would find only lines to write on. A plan has such a
   * step without a number, so that its numbers are those of the worksheet. */
  const gboolean asked = *step->prompt != '\0', numbered = first || asked || is_printable(figure);
  if ((!numbered && drafter->handout->kind != YK_HANDOUT_PLAN) || yk_budget_spent(drafter->budget))
    return;
  Block block = {{first && drafter->handout->count > 1 ? page_title : NULL,
                  numbered ? ++drafter->number : 0,
                  asked    ? step->prompt
                  : figure ? _(figure->title)
                           : page_title},
                 step->note,
                 step->minutes};
  if (drafter->handout->kind != YK_HANDOUT_PLAN &&
      g_hash_table_add(drafter->explained, (gpointer)activity)) {
    block.shown.rules_title = drafter->handout->count > 1 ? _(activity->title) : _("Rules");
    block.shown.rules = _(activity->rules);
  }
  add_pictures(drafter, &block.shown, figure, asked);
  block.shown.answer = answer_of(drafter, figure, block.shown.picture);
  g_array_append_val(drafter->blocks, block);
}

static void add_page(Drafter *drafter, const YkPage *page) {
  g_autoptr(YkPage) clean = yk_page_without_results(page);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(clean, drafter->budget);
  g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
  drafter->page = page;
  drafter->cache = cache;
  drafter->drawn = drawn;
  drafter->last_picture = NULL;
  const guint steps = yk_page_step_count(page), start = drafter->blocks->len;
  for (guint i = 0; i < steps; i++)
    add_block(drafter, yk_page_step(page, i), i == 0);
  for (const YkFigure *const *figure = yk_activity_figures(yk_page_activity(page));
       *figure && steps == 0; figure++)
    if ((*figure)->printing == YK_PRINT_ALWAYS)
      add_block(drafter, &(YkStep){(*figure)->id, "", ""}, drafter->blocks->len == start);
}

static GArray *blocks_new(const YkHandout *handout, const YkBudget *budget) {
  const YkRect room = {0, 0, yk_paper_text_width(handout->paper), usual.picture_height};
  g_autoptr(GHashTable) explained = g_hash_table_new(NULL, NULL);
  Drafter drafter = {handout, budget, handout->kind == YK_HANDOUT_PLAN ? PLAN_ROOM : room,
                     g_array_new(FALSE, FALSE, sizeof(Block)), explained};
  g_array_set_clear_func(drafter.blocks, block_clear);
  for (guint i = 0; i < handout->count; i++) {
    add_page(&drafter, yk_lesson_page(handout->lesson, handout->first + i));
    yk_budget_report(budget, (i + 1.0) / handout->count);
  }
  return drafter.blocks;
}

/* Where a block ended: on which page, and how much of that was still free. */
typedef struct {
  guint page;
  double free;
} End;

static guint least_lines(const Block *block, Spacing spacing) {
  return block->shown.picture ? spacing.lines : usual.lines;
}

/* Shares the room at the foot of each page among its questions, as more lines to write on. */
static void fill_pages(GArray *blocks, const End *ends, Spacing spacing) {
  for (guint first = 0, next = 0; first < blocks->len; first = next) {
    while (next < blocks->len && ends[next].page == ends[first].page)
      next++;
    /* Half a line stays free, as a heading asks for a little more than it takes. */
    guint spare = (guint)MAX(0, ends[next - 1].free / YK_WRITING_LINE - 0.5);
    for (guint lines = 1; lines < MOST_LINES; lines++)
      for (guint i = first; i < next && spare > 0; i++) {
        Block *block = &g_array_index(blocks, Block, i);
        if (least_lines(block, spacing) + block->extra_lines == lines) {
          block->extra_lines++;
          spare--;
        }
      }
  }
}

/* Fills in `ends`, which has room for each block. */
static YkDocument *lay_out(const YkHandout *handout, const GArray *blocks, Spacing spacing,
                           End *ends, const YkBudget *budget) {
  const char *const kinds[] = {_("Worksheet"), _("Answer Key"), _("Lesson Plan")};
  const YkPage *first = yk_lesson_page(handout->lesson, handout->first);
  const char *title = handout->title       ? handout->title
                      : handout->count > 1 ? yk_lesson_title(handout->lesson)
                                           : yk_page_title(first);
  g_autofree char *name = g_strdup_printf("%s – %s", title, kinds[handout->kind]);
  YkDocument *document = yk_document_new(handout->paper, name);
  yk_document_begin(document);
  yk_paper_header(document, kinds[handout->kind], title, NULL);
  if (handout->kind == YK_HANDOUT_WORKSHEET)
    yk_paper_name_line(document);
  for (guint i = 0, minute = 0; i < blocks->len && !yk_budget_spent(budget); i++) {
    const Block *block = &g_array_index(blocks, Block, i);
    const guint lines = least_lines(block, spacing) + block->extra_lines;
    if (handout->kind == YK_HANDOUT_PLAN)
      yk_lesson_sheet_plan_row(document, &block->shown, spacing.picture_height, block->note, minute,
                               block->minutes);
    else
      yk_lesson_sheet_question(document, &block->shown, spacing.picture_height,
                               handout->kind == YK_HANDOUT_WORKSHEET ? lines : 0);
    minute += block->minutes;
    ends[i] = (End){yk_document_page_count(document), yk_document_rest(document).height};
  }
  yk_document_end(document, name);
  return document;
}

static guint count_pages(const YkHandout *handout, const GArray *blocks, Spacing spacing, End *ends,
                         const YkBudget *budget) {
  g_autoptr(YkDocument) trial = lay_out(handout, blocks, spacing, ends, budget);
  return yk_document_page_count(trial);
}

YkDocument *yk_handout_new(const YkHandout *handout, const YkBudget *budget, GError **error) {
  g_autoptr(GArray) blocks = blocks_new(handout, budget);
  g_autofree End *ends = g_new0(End, blocks->len);
  const gboolean is_short = blocks->len <= MOST_BLOCKS_TIGHTENED;
  const Spacing spacing = is_short && count_pages(handout, blocks, tight, ends, budget) <
                                          count_pages(handout, blocks, usual, ends, budget)
                              ? tight
                              : usual;
  if (handout->kind == YK_HANDOUT_WORKSHEET) {
    count_pages(handout, blocks, spacing, ends, budget);
    fill_pages(blocks, ends, spacing);
  }
  g_autoptr(YkDocument) document = lay_out(handout, blocks, spacing, ends, budget);
  if (!yk_budget_spent(budget))
    return g_steal_pointer(&document);
  yk_fail(error, _("Stopped before the last page."));
  return NULL;
}
