#include "figure/handout.h"

#include "base/error.h"
#include "base/language.h"
#include "draw/paper/lesson-sheet.h"
#include "figure/task-cache.h"

#define PICTURE_HEIGHT 205
/* A last page that is less full takes a few questions over from the one before. */
#define LEAST_FILLED 0.4
#define MOST_TAKEN_OVER 4
#define MOST_PAGES_BALANCED 12
#define PLAN_ROOM ((YkRect){0, 0, 690, 380})

/* One question of a page. */
typedef struct {
  YkStep step;
  const YkFigure *figure; /* NULL if the step's view has none */
} Question;

typedef struct {
  YkPage *page;
  YkTaskCache *cache;
  GArray *questions;
} Part;

static void part_clear(gpointer data) {
  Part *part = data;
  yk_task_cache_free(part->cache);
  g_array_unref(part->questions);
  yk_page_unref(part->page);
}

static Part part_of(const YkPage *page, YkHandoutKind kind, const YkBudget *budget) {
  Part part = {yk_page_without_results(page), NULL, g_array_new(FALSE, FALSE, sizeof(Question))};
  const YkActivity *activity = yk_page_activity(page);
  part.cache = yk_task_cache_new(part.page, budget);
  for (guint i = 0; i < yk_page_step_count(page); i++) {
    const YkStep *step = yk_page_step(part.page, i);
    const Question question = {*step, yk_figure_find(activity, step->view)};
    /* With no question and no picture, a pupil would find only lines to write on. */
    const gboolean printable = question.figure && question.figure->printing != YK_PRINT_NEVER;
    if (kind == YK_HANDOUT_PLAN || *step->prompt || printable || i == 0)
      g_array_append_val(part.questions, question);
  }
  for (const YkFigure *const *figure = yk_activity_figures(activity);
       *figure && !yk_page_step_count(page); figure++) {
    const Question question = {{(*figure)->id, "", ""}, *figure};
    if ((*figure)->printing == YK_PRINT_ALWAYS)
      g_array_append_val(part.questions, question);
  }
  return part;
}

static const Question *question_at(const Part *part, guint index) {
  return &g_array_index(part->questions, Question, index);
}

static const char *text_of(const Part *part, const Question *question) {
  if (*question->step.prompt)
    return question->step.prompt;
  return question->figure ? _(question->figure->title) : yk_page_title(part->page);
}

static char *answer_of(const Part *part, const Question *question) {
  const YkFigureState state = yk_task_cache_state(part->cache, YK_REVEAL_ALL);
  return question->figure && question->figure->answer ? question->figure->answer(&state) : NULL;
}

/* A view of no use on paper is stood for by the page's plain board. */
static const YkFigure *printed_figure(const Part *part, const Question *question) {
  if (question->figure && question->figure->printing != YK_PRINT_NEVER)
    return question->figure;
  return yk_activity_figures(yk_page_activity(part->page))[0];
}

static YkScene *picture_of(const Part *part, guint index, guint revealed, YkRect room) {
  const YkFigure *figure = printed_figure(part, question_at(part, index));
  YkFigureState state = yk_task_cache_state(part->cache, revealed);
  state.asked = *question_at(part, index)->step.prompt != '\0';
  return figure ? yk_figure_scene(figure, &state, room) : NULL;
}

static gboolean repeats_a_picture(const Part *part, guint index) {
  const Question *question = question_at(part, index);
  const YkFigure *figure = printed_figure(part, question);
  if (figure != question->figure && index > 0)
    return TRUE;
  for (guint i = 0; i < index; i++)
    if (printed_figure(part, question_at(part, i)) == figure)
      return TRUE;
  return FALSE;
}

static gboolean states(const YkScene *picture, const char *answer) {
  for (guint i = 0; picture && answer && i < yk_scene_item_count(picture); i++)
    if (g_strcmp0(yk_scene_item(picture, i)->label, answer) == 0)
      return TRUE;
  return FALSE;
}

typedef struct {
  const YkHandout *handout;
  YkDocument *document;
  guint left, on_last_page; /* questions; the second is 0 to let them fall as they will */
  guint number, minute;
  GHashTable *explained; /* the activities whose rules have been given */
} Writer;

static void add_question(Writer *writer, const Part *part, guint index, const char *heading) {
  const YkHandoutKind kind = writer->handout->kind;
  const Question *question = question_at(part, index);
  const YkRect room = {0, 0, yk_document_rest(writer->document).width, PICTURE_HEIGHT};
  const guint revealed = kind == YK_HANDOUT_WORKSHEET ? 0 : YK_REVEAL_ALL;
  g_autofree char *answer = revealed ? answer_of(part, question) : NULL;
  g_autoptr(YkScene) picture =
      kind == YK_HANDOUT_PLAN          ? picture_of(part, index, revealed, PLAN_ROOM)
      : repeats_a_picture(part, index) ? NULL
                                       : picture_of(part, index, revealed, room);
  if (kind == YK_HANDOUT_KEY && states(picture, answer))
    g_clear_pointer(&answer, g_free);
  const YkSheetQuestion shown = {heading, ++writer->number, text_of(part, question), picture,
                                 answer};
  if (writer->left-- == writer->on_last_page)
    yk_document_need(writer->document, G_MAXDOUBLE);
  if (kind == YK_HANDOUT_PLAN)
    yk_lesson_sheet_plan_row(writer->document, &shown, PICTURE_HEIGHT, question->step.note,
                             writer->minute, question->step.minutes);
  else
    yk_lesson_sheet_question(writer->document, &shown, PICTURE_HEIGHT,
                             kind == YK_HANDOUT_WORKSHEET);
  writer->minute += question->step.minutes;
}

static void add_part(Writer *writer, const Part *part, const YkBudget *budget) {
  const YkActivity *activity = yk_page_activity(part->page);
  if (writer->handout->kind != YK_HANDOUT_PLAN &&
      g_hash_table_add(writer->explained, (gpointer)activity))
    yk_lesson_sheet_rules(writer->document,
                          writer->handout->count > 1 ? _(activity->title) : _("Rules"),
                          _(activity->rules));
  for (guint i = 0; i < part->questions->len && !yk_budget_spent(budget); i++)
    add_question(writer, part, i,
                 i == 0 && writer->handout->count > 1 ? yk_page_title(part->page) : NULL);
}

static YkDocument *lay_out(const YkHandout *handout, const GArray *parts, guint on_last_page,
                           const YkBudget *budget) {
  const char *const kinds[] = {_("Worksheet"), _("Answer Key"), _("Lesson Plan")};
  const YkPage *first = yk_lesson_page(handout->lesson, handout->first);
  const char *title = handout->title       ? handout->title
                      : handout->count > 1 ? yk_lesson_title(handout->lesson)
                                           : yk_page_title(first);
  g_autofree char *name = g_strdup_printf("%s – %s", title, kinds[handout->kind]);
  g_autoptr(GHashTable) explained = g_hash_table_new(NULL, NULL);
  Writer writer = {handout, yk_document_new(handout->paper, name), .on_last_page = on_last_page,
                   .explained = explained};
  for (guint i = 0; i < parts->len; i++)
    writer.left += g_array_index(parts, Part, i).questions->len;
  yk_document_begin(writer.document);
  yk_paper_header(writer.document, kinds[handout->kind], title, NULL);
  if (handout->kind == YK_HANDOUT_WORKSHEET)
    yk_paper_name_line(writer.document);
  for (guint i = 0; i < parts->len; i++) {
    add_part(&writer, &g_array_index(parts, Part, i), budget);
    yk_budget_report(budget, (i + 1.0) / parts->len);
  }
  yk_document_end(writer.document, name);
  return writer.document;
}

static gboolean ends_well(const YkDocument *document) {
  const double height = yk_paper_size(yk_document_paper(document)).y;
  return yk_document_page_count(document) == 1 ||
         yk_document_rest(document).y > LEAST_FILLED * height;
}

YkDocument *yk_handout_new(const YkHandout *handout, const YkBudget *budget, GError **error) {
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
  g_array_set_clear_func(parts, part_clear);
  for (guint i = 0; i < handout->count; i++) {
    const Part part =
        part_of(yk_lesson_page(handout->lesson, handout->first + i), handout->kind, budget);
    g_array_append_val(parts, part);
  }
  g_autoptr(YkDocument) document = lay_out(handout, parts, 0, budget);
  const guint pages = yk_document_page_count(document);
  for (guint last = 2;
       last <= MOST_TAKEN_OVER + 1 && pages <= MOST_PAGES_BALANCED && !ends_well(document);
       last++) {
    g_autoptr(YkDocument) other = lay_out(handout, parts, last, budget);
    if (yk_document_page_count(other) == pages && ends_well(other)) {
      yk_document_unref(document);
      document = g_steal_pointer(&other);
    }
  }
  if (!yk_budget_spent(budget))
    return g_steal_pointer(&document);
  yk_fail(error, _("Stopped before the last page."));
  return NULL;
}
