#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "draw/tax/explain/review-scene.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/game.h"
#include "ui/tax/explain/slides.h"
#include "ui/tax/solving.h"
#include "ui/widgets/field.h"

#define REVIEW_SECONDS 60
#define NOT_EDITING G_MAXUINT

struct _YkReviewSlide {
  YkSlide parent;
  YkField *name, *picks;
  GtkWidget *add, *chosen, *edit, *remove, *back, *next;
  YkJob *job;

  YkPage *page;         /* that the games are from: its attempts, and then any played game */
  GPtrArray *ends;      /* of YkPosition */
  YkSolution *solution; /* that the reviews were begun with */
  GPtrArray *reviews;   /* of YkReview; NULL while they are being worked out */
  guint selected;
  int move;      /* of the selected game; -1 for the move that it opens on */
  guint editing; /* the attempt that the fields will replace */
};

G_DEFINE_FINAL_TYPE(YkReviewSlide, yk_review_slide, YK_TYPE_SLIDE)

typedef struct {
  YkSolution *solution;
  GPtrArray *ends;
} Task;

static void task_free(gpointer data) {
  Task *task = data;
  yk_solution_unref(task->solution);
  g_ptr_array_unref(task->ends);
  g_free(task);
}

static gpointer review_all(gconstpointer input, const YkBudget *budget, GError **error) {
  const Task *task = input;
  GPtrArray *reviews = g_ptr_array_new_with_free_func((GDestroyNotify)yk_review_free);
  for (guint i = 0; i < task->ends->len; i++) {
    yk_budget_report(budget, (double)i / task->ends->len);
    const YkBudget share = yk_review_share(budget, task->ends->len - i);
    g_ptr_array_add(reviews, yk_review_new(task->solution, task->ends->pdata[i], &share));
  }
  return reviews;
}

static void reviewed(gpointer slide, gpointer reviews, const GError *error) {
  YK_REVIEW_SLIDE(slide)->reviews = reviews;
  yk_slide_refresh(slide);
}

static GPtrArray *read_games(const YkPage *page) {
  GPtrArray *ends = g_ptr_array_new_with_free_func((GDestroyNotify)yk_position_free);
  for (guint i = 0; i < yk_attempts_count(page); i++) {
    g_autoptr(YkCards) picks = yk_attempt_picks(page, i);
    g_ptr_array_add(ends, yk_position_new_after(yk_tax_board(page), picks, NULL));
  }
  if (yk_tax_position(page)->picks->len > 0)
    g_ptr_array_add(ends, yk_position_copy(yk_tax_position(page)));
  return ends;
}

static const YkCards *picks_of(const GPtrArray *ends, guint index) {
  return ((const YkPosition *)ends->pdata[index])->picks;
}

static gboolean same_games(const GPtrArray *a, const GPtrArray *b) {
  for (guint i = 0; i < MIN(a->len, b->len); i++)
    if (yk_cards_compare(picks_of(a, i), picks_of(b, i)) != 0)
      return FALSE;
  return a->len == b->len;
}

static YkGameShown game_at(const YkReviewSlide *self, guint index) {
  const gboolean kept = index < yk_attempts_count(self->page);
  return (YkGameShown){kept ? yk_attempt_name(self->page, index) : _("Played game"),
                       self->ends->pdata[index],
                       self->reviews ? self->reviews->pdata[index] : NULL};
}

static guint current_move(const YkReviewSlide *self) {
  const YkGameShown game = game_at(self, self->selected);
  return self->move < 0 ? yk_game_opening_move(&game) : (guint)self->move;
}

static void select_game(YkReviewSlide *self, guint index, int move) {
  self->selected = index;
  self->move = move;
}

static void restart_reviews(YkReviewSlide *self, const YkSolution *solution) {
  static const YkJobKind kind = {review_all, reviewed, task_free,
                                 (GDestroyNotify)g_ptr_array_unref};
  yk_job_cancel(self->job);
  g_clear_pointer(&self->reviews, g_ptr_array_unref);
  g_clear_pointer(&self->solution, yk_solution_unref);
  if (!solution)
    return;
  self->solution = yk_solution_ref(solution);
  const Task task = {yk_solution_ref(solution), g_ptr_array_ref(self->ends)};
  yk_job_start(self->job, &kind, g_memdup2(&task, sizeof task), REVIEW_SECONDS);
}

static void update_controls(YkReviewSlide *self) {
  const gboolean any = self->ends->len > 0, kept = self->selected < yk_attempts_count(self->page);
  gtk_button_set_label(GTK_BUTTON(self->add), self->editing == NOT_EDITING
                                                  ? C_("attempt", "Add")
                                                  : C_("attempt", "Change"));
  gtk_button_set_label(GTK_BUTTON(self->edit),
                       kept || !any ? C_("attempt", "Edit") : C_("attempt", "Keep"));
  gtk_widget_set_sensitive(self->chosen, any);
  gtk_widget_set_sensitive(self->remove, kept);
  gtk_widget_set_sensitive(self->back, any && current_move(self) > 0);
  gtk_widget_set_sensitive(self->next, any && current_move(self) + 1 <
                                                  picks_of(self->ends, self->selected)->len);
}

/* Returns whether there are other games now. */
static gboolean follow_page(YkReviewSlide *self, gboolean new_board) {
  const YkPage *page = yk_view_page(self);
  if (page == self->page)
    return FALSE;
  g_clear_pointer(&self->page, yk_page_unref);
  self->page = yk_page_ref(page);
  self->editing = NOT_EDITING;
  g_autoptr(GPtrArray) ends = read_games(page);
  if (!new_board && same_games(ends, self->ends))
    return FALSE;
  g_clear_pointer(&self->ends, g_ptr_array_unref);
  self->ends = g_steal_pointer(&ends);
  select_game(self, MAX(self->ends->len, 1) - 1, -1);
  return TRUE;
}

static void update(YkSlide *slide, gboolean new_board) {
  YkReviewSlide *self = YK_REVIEW_SLIDE(slide);
  const gboolean other_games = follow_page(self, new_board);
  const YkSolution *solution = self->ends->len ? yk_slide_final_solution(slide) : NULL;
  if (other_games || solution != self->solution)
    restart_reviews(self, solution);
  update_controls(self);
}

static YkScene *compose(YkSlide *slide, YkRect room) {
  const YkReviewSlide *self = YK_REVIEW_SLIDE(slide);
  YkGameShown games[YK_MAX_ATTEMPTS + 1] = {0};
  for (guint i = 0; i < self->ends->len; i++)
    games[i] = game_at(self, i);
  return yk_review_scene(games, self->ends->len, self->selected,
                         self->ends->len ? current_move(self) : 0, yk_plain_cards(), room);
}

static void clear_fields(YkReviewSlide *self) {
  self->editing = NOT_EDITING;
  yk_field_show(self->name, "");
  yk_field_show(self->picks, "");
}

static void act(YkSlide *slide, YkAct action, guint64 about) {
  const guint game = (guint)(action == YK_ACT_MOVE ? about / YK_MAX_CARDS : about);
  YkReviewSlide *self = YK_REVIEW_SLIDE(slide);
  if (self->editing != NOT_EDITING && self->editing != game)
    clear_fields(self);
  select_game(self, game, action == YK_ACT_MOVE ? (int)(about % YK_MAX_CARDS) : -1);
  yk_slide_refresh(slide);
}

/* Through the moves of a game, and then on to the next game. */
static gboolean step(YkView *view, int direction) {
  YkReviewSlide *self = YK_REVIEW_SLIDE(view);
  if (self->ends->len == 0)
    return FALSE;
  const int move = (int)current_move(self) + direction, game = (int)self->selected + direction;
  if (move >= 0 && move < (int)picks_of(self->ends, self->selected)->len)
    select_game(self, self->selected, move);
  else if (game >= 0 && game < (int)self->ends->len)
    select_game(self, (guint)game, 0);
  else
    return FALSE;
  yk_slide_refresh(self);
  return TRUE;
}

static void on_back(YkView *view) {
  step(view, -1);
}

static void on_next(YkView *view) {
  step(view, +1);
}

static YkPage *page_with_typed_attempt(YkReviewSlide *self, guint index, GError **error) {
  g_autoptr(YkCards) picks =
      yk_card_text_read_order(gtk_editable_get_text(GTK_EDITABLE(self->picks)), error);
  if (!picks)
    return NULL;
  if (picks->len == 0) {
    yk_refuse(error, _("Type the picks in the order that they were made, such as 25 8."));
    return NULL;
  }
  return yk_attempts_with(self->page, index, gtk_editable_get_text(GTK_EDITABLE(self->name)), picks,
                          error);
}

static void on_add(YkReviewSlide *self) {
  const guint index = MIN(self->editing, yk_attempts_count(self->page));
  g_autoptr(GError) error = NULL;
  YkPage *page = page_with_typed_attempt(self, index, &error);
  if (!page) {
    yk_field_refuse(self->picks, error);
    return;
  }
  if (!yk_view_commit(self, page, NULL))
    return;
  clear_fields(self);
  select_game(self, index, -1);
  yk_slide_refresh(self);
}

static void on_name_done(YkReviewSlide *self) {
  if (gtk_entry_get_text_length(GTK_ENTRY(self->picks)) > 0)
    on_add(self);
  else
    gtk_widget_grab_focus(GTK_WIDGET(self->picks));
}

/* Fills the fields with an attempt to change it, or with the played game to keep it under a name.
 */
static void on_edit(YkReviewSlide *self) {
  const gboolean kept = self->selected < yk_attempts_count(self->page);
  g_autofree char *picks = yk_cards_join(picks_of(self->ends, self->selected), " ");
  self->editing = kept ? self->selected : NOT_EDITING;
  yk_field_show(self->name, kept ? yk_attempt_name(self->page, self->selected) : "");
  yk_field_show(self->picks, picks);
  update_controls(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void on_remove(YkReviewSlide *self) {
  yk_view_commit(self, yk_attempts_without(self->page, self->selected), NULL);
}

static void on_replay(YkReviewSlide *self) {
  yk_solving_replay(self, picks_of(self->ends, self->selected));
}

static void finalize(GObject *object) {
  YkReviewSlide *self = YK_REVIEW_SLIDE(object);
  g_clear_pointer(&self->page, yk_page_unref);
  g_clear_pointer(&self->ends, g_ptr_array_unref);
  g_clear_pointer(&self->solution, yk_solution_unref);
  g_clear_pointer(&self->reviews, g_ptr_array_unref);
  G_OBJECT_CLASS(yk_review_slide_parent_class)->finalize(object);
}

static void yk_review_slide_class_init(YkReviewSlideClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->step = step;
  YK_SLIDE_CLASS(class)->update = update;
  YK_SLIDE_CLASS(class)->compose = compose;
  YK_SLIDE_CLASS(class)->act = act;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/review-slide.ui");
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, name);
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, picks);
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, add);
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, chosen);
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, edit);
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, remove);
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, back);
  gtk_widget_class_bind_template_child(widget, YkReviewSlide, next);
  gtk_widget_class_bind_template_callback(widget, on_add);
  gtk_widget_class_bind_template_callback(widget, on_name_done);
  gtk_widget_class_bind_template_callback(widget, on_edit);
  gtk_widget_class_bind_template_callback(widget, on_remove);
  gtk_widget_class_bind_template_callback(widget, on_replay);
  gtk_widget_class_bind_template_callback(widget, on_back);
  gtk_widget_class_bind_template_callback(widget, on_next);
}

static void yk_review_slide_init(YkReviewSlide *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_entry_set_max_length(GTK_ENTRY(self->name), YK_MAX_ATTEMPT_NAME);
  self->job = yk_slide_add_job(self, _("Checking each move…"));
}
