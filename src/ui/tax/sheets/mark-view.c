/* Marks the class's answers. Good ones become its entries; bad lines stay in the box to be mended.
 */
#include "base/job.h"
#include "base/language.h"
#include "draw/tax/sheets/marking-scenes.h"
#include "figure/tax/sheets/tasks.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/marking/entries.h"
#include "ui/canvas/canvas.h"
#include "ui/export.h"
#include "ui/tax/sheets/picks-pad.h"
#include "ui/tax/sheets/sheets-view.h"

struct _YkMarkView {
  YkView parent;
  GtkTextBuffer *lines;
  YkPicksPad *pad;
  GtkLabel *source, *summary;
  GtkWidget *mark;
  GtkMenuButton *more;
  YkCanvas *table;
  YkAnswers *unmarked;
  YkJob *reading;
};

G_DEFINE_FINAL_TYPE(YkMarkView, yk_mark_view, YK_TYPE_VIEW)

static const YkMarking *marking_of(YkMarkView *view) {
  return yk_view_result(view, &yk_marking_task, yk_marking_argument(view->unmarked), NULL);
}

/* The table before stays for the moment that marking takes, so that it keeps its place. */
static YkScene *compose(gpointer data, YkRect room) {
  YkMarkView *view = data;
  const YkMarking *marking = marking_of(view);
  const YkScene *before = yk_canvas_scene(view->table);
  if (marking)
    return yk_marking_scene(marking, room);
  return before ? yk_scene_ref(before) : NULL;
}

static char *source_text(const YkBoardSet *set, const GError *error) {
  if (!set)
    return g_strdup(error ? error->message : _("Finding the boards…"));
  return set->is_class_set
             ? g_strdup_printf(_("Class set %1$s: boards 1–%2$u"), set->code, set->boards->len)
             : g_strdup(_("This page’s board is #1."));
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkMarkView *view = YK_MARK_VIEW(base);
  const GError *error = NULL;
  const YkBoardSet *set = yk_view_result(view, &yk_board_set_task, NULL, &error);
  const YkMarking *marking = marking_of(view);
  const gboolean has_rows = marking && marking->answers->len;
  g_autofree char *source = source_text(set, error);
  g_autofree char *summary = has_rows ? yk_marking_summary(marking) : NULL;
  gtk_label_set_text(view->source, source);
  gtk_label_set_text(view->summary, summary ? summary : "");
  gtk_widget_set_sensitive(view->mark, set != NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(view->more), has_rows);
  yk_canvas_refresh(view->table, YK_REFRESH_STILL);
}

/* Answers on their way into the lesson. */
typedef struct {
  YkLesson *before, *after; /* the second is NULL if no answer could be entered */
  char *text;
  YkAnswers *left;
  guint elsewhere;
} Entering;

static void entering_free(Entering *entering) {
  yk_lesson_unref(entering->before);
  g_clear_pointer(&entering->after, yk_lesson_unref);
  g_free(entering->text);
  g_array_unref(entering->left);
  g_free(entering);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entering, entering_free)

static Entering *entering_new(const YkLesson *lesson, const char *text) {
  Entering *entering = g_new(Entering, 1);
  *entering = (Entering){yk_lesson_ref(lesson), NULL, g_strdup(text), yk_answers_new()};
  return entering;
}

static void enter(Entering *entering, const YkBoardSet *set, const YkAnswers *answers) {
  entering->after =
      yk_lesson_with_answers(entering->before, set, answers, entering->left, &entering->elsewhere);
  if (entering->left->len == answers->len)
    g_clear_pointer(&entering->after, yk_lesson_unref);
}

static gboolean commit(YkMarkView *view, const Entering *entering) {
  if (entering->after && !yk_edit_lesson(view, yk_lesson_ref(entering->after), FALSE))
    return FALSE;
  g_autofree char *notice =
      g_strdup_printf(ngettext("%u answer is marked on another page.",
                               "%u answers are marked on other pages.", entering->elsewhere),
                      entering->elsewhere);
  if (entering->elsewhere)
    yk_notice(GTK_WIDGET(view), notice);
  return TRUE;
}

static void mark_clicks(YkMarkView *view, const YkBoardSet *set) {
  g_autoptr(YkAnswers) answers = yk_picks_pad_answers(view->pad);
  g_autoptr(Entering) entering = entering_new(yk_current_lesson(), NULL);
  enter(entering, set, answers);
  if (!commit(view, entering))
    return;
  if (entering->after)
    yk_picks_pad_next(view->pad);
  else
    yk_notice(GTK_WIDGET(view), entering->left->len ? yk_answers_at(entering->left, 0)->error
                                                    : _("Click the picks in order."));
}

/* On a worker, since a line may name a page whose class set has yet to be found. */
static gpointer read_lines(gconstpointer input, const YkBudget *budget, GError **error) {
  const Entering *asked = input;
  g_autoptr(YkBoardSet) set =
      yk_board_set_new(yk_lesson_current_page(asked->before), budget, error);
  g_autoptr(YkAnswers) answers =
      set ? yk_answers_read(asked->text, set, asked->before, error) : NULL;
  if (!answers)
    return NULL;
  Entering *entering = entering_new(asked->before, asked->text);
  enter(entering, set, answers);
  return entering;
}

static char *typed_lines(YkMarkView *view) {
  char *text = NULL;
  g_object_get(view->lines, "text", &text, NULL);
  return text;
}

static void mark_lines(YkMarkView *view);

static void on_lines_read(gpointer owner, gpointer result, const GError *error) {
  YkMarkView *view = owner;
  g_autoptr(Entering) entering = result;
  if (!gtk_widget_get_root(owner))
    return;
  g_autofree char *text = typed_lines(view);
  yk_view_refresh(view);
  if (error)
    yk_notice(owner, error->message);
  if (!entering)
    return;
  if (entering->before != yk_current_lesson() || !g_str_equal(text, entering->text)) {
    mark_lines(view);
    return;
  }
  if (!commit(view, entering))
    return;
  g_autoptr(GString) kept = g_string_new(NULL);
  for (guint i = 0; i < entering->left->len; i++)
    g_string_append_printf(kept, "%s\n", yk_answers_at(entering->left, i)->line);
  gtk_text_buffer_set_text(view->lines, kept->str, -1);
  g_array_unref(view->unmarked);
  view->unmarked = g_array_ref(entering->left);
  yk_view_refresh(view);
  yk_canvas_refresh(view->table, YK_REFRESH_FIT);
}

static void mark_lines(YkMarkView *view) {
  static const YkJobKind reading = {read_lines, on_lines_read, (GDestroyNotify)entering_free,
                                    (GDestroyNotify)entering_free};
  g_autofree char *text = typed_lines(view);
  gtk_label_set_text(view->summary, _("Marking…"));
  yk_job_start(view->reading, &reading, entering_new(yk_current_lesson(), text), YK_FINDER_SECONDS);
}

static void on_mark(YkMarkView *view) {
  const YkBoardSet *set = yk_view_result(view, &yk_board_set_task, NULL, NULL);
  if (!gtk_widget_get_mapped(GTK_WIDGET(view->pad)))
    mark_lines(view);
  else if (set)
    mark_clicks(view, set);
}

static void on_row(YkMarkView *view, guint64 id) {
  const YkMarking *marking = marking_of(view);
  if (!marking)
    return;
  const guint entry = marking->rows[id % YK_REMOVE_ROW_ID - 1].answer->entry;
  g_autofree char *index = g_strdup_printf("%u", entry);
  if (id > YK_REMOVE_ROW_ID)
    yk_view_commit(view, yk_attempts_without(yk_view_page(view), entry), NULL);
  else
    yk_view_show_other(view, "review", index);
}

static gpointer hand_over(gconstpointer csv, const YkBudget *budget, GError **error) {
  return g_bytes_ref((GBytes *)csv);
}

static void on_save(YkMarkView *view) {
  const YkMarking *marking = marking_of(view);
  g_autofree char *title =
      g_strdup_printf("%s - %s", yk_page_title(yk_view_page(view)), _("Marks"));
  gtk_menu_button_popdown(view->more);
  if (marking)
    yk_export_file(GTK_WIDGET(view), title, "csv", hand_over, yk_marking_csv(marking),
                   (GDestroyNotify)g_bytes_unref);
}

static void finalize(GObject *object) {
  g_array_unref(YK_MARK_VIEW(object)->unmarked);
  g_object_unref(YK_MARK_VIEW(object)->reading);
  G_OBJECT_CLASS(yk_mark_view_parent_class)->finalize(object);
}

static void yk_mark_view_class_init(YkMarkViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  g_type_ensure(yk_picks_pad_get_type());
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/sheets/mark-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkMarkView, lines);
  gtk_widget_class_bind_template_child(widget_class, YkMarkView, pad);
  gtk_widget_class_bind_template_child(widget_class, YkMarkView, source);
  gtk_widget_class_bind_template_child(widget_class, YkMarkView, summary);
  gtk_widget_class_bind_template_child(widget_class, YkMarkView, mark);
  gtk_widget_class_bind_template_child(widget_class, YkMarkView, more);
  gtk_widget_class_bind_template_child(widget_class, YkMarkView, table);
  gtk_widget_class_bind_template_callback(widget_class, on_mark);
  gtk_widget_class_bind_template_callback(widget_class, on_row);
  gtk_widget_class_bind_template_callback(widget_class, on_save);
}

static void yk_mark_view_init(YkMarkView *view) {
  view->unmarked = yk_answers_new();
  view->reading = yk_job_new(view);
  gtk_widget_init_template(GTK_WIDGET(view));
  yk_canvas_set_composer(view->table, compose, view);
}
