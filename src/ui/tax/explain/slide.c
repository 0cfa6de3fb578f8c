#include "ui/tax/explain/slide.h"

#include "base/language.h"
#include "model/tax/game.h"
#include "ui/canvas/tools.h"
#include "ui/tax/solving.h"

#define REPLAY_SECONDS 60
#define HOPELESS_REPLAY_SECONDS 3

typedef struct {
  YkCanvas *canvas;
  YkJobBar *bar;
  GtkWidget *persist;
  YkSolving *solving;
  YkBoard *board;
  GPtrArray *jobs;
  YkJob *replay;
  gboolean unfinished; /* an answer that was asked for is not proven */
} YkSlidePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(YkSlide, yk_slide, YK_TYPE_VIEW)

static YkSlidePrivate *private_of(gpointer slide) {
  return yk_slide_get_instance_private(slide);
}

YkCanvas *yk_slide_canvas(gpointer slide) {
  return private_of(slide)->canvas;
}

const YkBoard *yk_slide_board(gpointer slide) {
  return private_of(slide)->board;
}

/* The analysis follows the open page, and may hear of an edit before this slide does. */
static gboolean is_in_step(const YkSlidePrivate *self) {
  const YkPage *page = yk_current_page();
  return yk_page_activity(page) == &yk_tax_activity &&
         yk_board_equal(yk_tax_board(page), self->board);
}

const YkSolution *yk_slide_solution(gpointer slide) {
  YkSlidePrivate *self = private_of(slide);
  const YkSolution *solution = is_in_step(self) ? yk_solving_solution(self->solving) : NULL;
  self->unfinished |= solution && !yk_solution_is_proven(solution);
  return solution;
}

const YkSolution *yk_slide_final_solution(gpointer slide) {
  const YkSolution *solution = yk_slide_solution(slide);
  const gboolean improving = solution && !yk_solution_is_proven(solution) &&
                             yk_solving_is_busy(private_of(slide)->solving);
  return improving ? NULL : solution;
}

const YkFirstTable *yk_slide_table(gpointer slide) {
  YkSlidePrivate *self = private_of(slide);
  const YkFirstTable *table = is_in_step(self) ? yk_solving_first_table(self->solving) : NULL;
  self->unfinished |= table && !yk_first_table_is_proven(table);
  return table;
}

YkJob *yk_slide_add_job(gpointer slide, const char *doing) {
  YkSlidePrivate *self = private_of(slide);
  YkJob *job = yk_job_new(slide);
  g_ptr_array_add(self->jobs, job);
  yk_job_bar_watch(self->bar, job, doing);
  return job;
}

static void update(YkSlide *slide) {
  YkSlidePrivate *self = private_of(slide);
  const YkBoard *board = yk_tax_board(yk_view_page(slide));
  const gboolean new_board = !self->board || !yk_board_equal(board, self->board);
  if (new_board) {
    g_clear_pointer(&self->board, yk_board_unref);
    self->board = yk_board_ref(board);
    for (guint i = 0; i < self->jobs->len; i++)
      yk_job_cancel(self->jobs->pdata[i]);
  }
  self->unfinished = FALSE;
  if (YK_SLIDE_GET_CLASS(slide)->update)
    YK_SLIDE_GET_CLASS(slide)->update(slide, new_board);
  gtk_widget_set_visible(self->persist, self->unfinished && !yk_solving_is_busy(self->solving));
  yk_canvas_refresh(self->canvas, new_board ? YK_REFRESH_FIT : YK_REFRESH_STILL);
}

void yk_slide_refresh(gpointer slide) {
  if (gtk_widget_get_mapped(slide))
    update(slide);
}

static gpointer solve(gconstpointer position, const YkBudget *budget, GError **error) {
  YkBudget quiet = *budget;
  quiet.publish = NULL;
  return yk_solve(position, &quiet);
}

static void replay_solved(gpointer slide, gpointer result, const GError *error) {
  g_autoptr(YkSolution) solution = result;
  if (solution && gtk_widget_get_mapped(slide))
    yk_solving_replay(slide, yk_solution_order(solution));
}

void yk_slide_replay_best_after(gpointer slide, guint64 card) {
  static const YkJobKind kind = {solve, replay_solved, (GDestroyNotify)yk_position_free,
                                 (GDestroyNotify)yk_solution_unref};
  YkSlidePrivate *self = private_of(slide);
  YkPosition *position = yk_position_new(self->board);
  yk_position_pick(position, card, NULL);
  /* Where the board itself has no proof, a good game soon is of more use than a long search. */
  const YkSolution *solution = yk_slide_solution(slide);
  const gboolean proven = solution && yk_solution_is_proven(solution);
  yk_job_start(self->replay, &kind, position, proven ? REPLAY_SECONDS : HOPELESS_REPLAY_SECONDS);
}

static YkScene *compose(gpointer slide, YkRect room) {
  return private_of(slide)->board ? YK_SLIDE_GET_CLASS(slide)->compose(slide, room) : NULL;
}

static void on_activated(YkSlide *slide, guint64 id) {
  if (YK_SLIDE_GET_CLASS(slide)->act)
    YK_SLIDE_GET_CLASS(slide)->act(slide, yk_act_of(id), yk_act_about(id));
}

static void on_persist(YkSlide *slide) {
  yk_solving_persist(private_of(slide)->solving);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  yk_slide_refresh(view);
}

static gboolean no_step(YkView *view, int direction) {
  return FALSE;
}

/* Answers may have come while the slide was hidden. */
static void map(GtkWidget *widget) {
  update(YK_SLIDE(widget));
  GTK_WIDGET_CLASS(yk_slide_parent_class)->map(widget);
}

/* By now a section's template has added its controls. They go into the foot bar. */
static void constructed(GObject *object) {
  G_OBJECT_CLASS(yk_slide_parent_class)->constructed(object);
  YkSlidePrivate *self = private_of(object);
  GtkBox *foot = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"bar", NULL}, NULL);
  GtkWidget *tools = g_object_new(YK_TYPE_CANVAS_TOOLS, "canvas", self->canvas, NULL);
  g_autoptr(GtkWidget) controls = g_object_ref(gtk_widget_get_next_sibling(GTK_WIDGET(self->bar)));
  gtk_box_remove(GTK_BOX(object), controls);
  gtk_widget_set_hexpand(controls, TRUE);
  gtk_box_append(foot, controls);
  gtk_box_append(foot, self->persist);
  gtk_box_append(foot, tools);
  gtk_box_append(GTK_BOX(object), GTK_WIDGET(foot));
}

static void dispose(GObject *object) {
  YkSlidePrivate *self = private_of(object);
  g_clear_pointer(&self->jobs, g_ptr_array_unref);
  g_clear_object(&self->solving);
  g_clear_pointer(&self->board, yk_board_unref);
  G_OBJECT_CLASS(yk_slide_parent_class)->dispose(object);
}

static void yk_slide_class_init(YkSlideClass *class) {
  G_OBJECT_CLASS(class)->constructed = constructed;
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WIDGET_CLASS(class)->map = map;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = no_step;
}

static void yk_slide_init(YkSlide *slide) {
  YkSlidePrivate *self = private_of(slide);
  self->canvas = g_object_new(YK_TYPE_CANVAS, "vexpand", TRUE, NULL);
  self->bar = g_object_new(YK_TYPE_JOB_BAR, NULL);
  self->persist = gtk_button_new_with_label(_("Keep Searching"));
  gtk_box_append(GTK_BOX(slide), GTK_WIDGET(self->canvas));
  gtk_box_append(GTK_BOX(slide), GTK_WIDGET(self->bar));
  yk_canvas_set_composer(self->canvas, compose, slide);
  g_signal_connect_swapped(self->canvas, "activated", G_CALLBACK(on_activated), slide);
  g_signal_connect_swapped(self->persist, "clicked", G_CALLBACK(on_persist), slide);

  self->solving = yk_solving_get();
  yk_solving_show_progress(self->solving, self->bar);
  g_signal_connect_object(self->solving, "changed", G_CALLBACK(yk_slide_refresh), slide,
                          G_CONNECT_SWAPPED);
  self->jobs = g_ptr_array_new_with_free_func(g_object_unref);
  self->replay = yk_slide_add_job(slide, _("Finding the best game after that card…"));
}
