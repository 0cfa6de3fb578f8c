#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "draw/tax/explain/buttons.h"
#include "figure/tax/figures.h"
#include "ui/tax/explain/views.h"
#include "ui/widgets/field.h"

struct _YkScoreboardView {
  YkView parent;
  YkField *name, *total, *picks;
  GtkWidget *add, *review, *remove;
  int selected; /* the attempt that the fields will replace, or -1 */
};

G_DEFINE_FINAL_TYPE(YkScoreboardView, yk_scoreboard_view, YK_TYPE_VIEW)

/* The picks stay out of their field, or a click would show them to the class. */
static void select_attempt(YkScoreboardView *self, int index) {
  g_autoptr(YkAttempts) attempts = yk_attempts_read(yk_view_page(self));
  const YkAttempt *attempt = index >= 0 ? yk_attempts_at(attempts, (guint)index) : NULL;
  self->selected = index;
  yk_field_show(self->name, attempt ? attempt->name : "");
  yk_field_show(self->total, "");
  yk_field_show(self->picks, "");
  gtk_button_set_label(GTK_BUTTON(self->add),
                       attempt ? C_("attempt", "Change") : C_("attempt", "Add"));
  gtk_widget_set_visible(self->remove, attempt != NULL);
  gtk_widget_set_visible(self->review, attempt && attempt->picks && attempt->picks->len > 0);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkScoreboardView *self = YK_SCOREBOARD_VIEW(view);
  if (!before || (page != before && self->selected >= 0))
    select_attempt(self, -1);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  return yk_scoreboard_figure_scene(state, room, YK_SCOREBOARD_VIEW(view)->selected);
}

static void on_activated(YkScoreboardView *self, guint64 id) {
  select_attempt(self,
                 (int)yk_button_subject(id) == self->selected ? -1 : (int)yk_button_subject(id));
  yk_view_refresh(self);
}

static void on_dismissed(YkScoreboardView *self) {
  if (self->selected >= 0)
    on_activated(self, yk_button_id(YK_BUTTON_ATTEMPT, (guint64)self->selected));
}

/* A selected attempt keeps its game unless another one is typed. */
static YkPage *page_with_typed(YkScoreboardView *self, guint64 total, GError **error) {
  g_autoptr(YkAttempts) attempts = yk_attempts_read(yk_view_page(self));
  YkAttempt attempt = {NULL};
  if (self->selected >= 0)
    attempt = *yk_attempts_at(attempts, (guint)self->selected);
  attempt.name = yk_field_text(self->name);
  g_autoptr(YkCards) picks = yk_card_text_read_order(yk_field_text(self->picks), error);
  if (!picks)
    return NULL;
  if (picks->len > 0 || !yk_field_is_blank(self->total)) {
    attempt.picks = picks->len > 0 ? picks : NULL;
    attempt.total = total;
  } else if (self->selected < 0) {
    yk_refuse(error,
              _("Type the total, or the picks in the order that they were made, such as 25 8."));
    return NULL;
  }
  return yk_attempts_with(yk_view_page(self), (guint)self->selected, &attempt, error);
}

static void on_add(YkScoreboardView *self) {
  guint64 total = 0;
  if (!yk_field_is_blank(self->total) &&
      !yk_field_read_number(self->total, 1, YK_MAX_CARD * YK_MAX_CARDS, &total))
    return;
  g_autoptr(GError) error = NULL;
  YkPage *page = page_with_typed(self, total, &error);
  if (!page) {
    yk_field_refuse(yk_field_is_blank(self->picks) ? self->total : self->picks, error);
    return;
  }
  /* A new entry must not come with its order or its loss showing. */
  yk_view_reveal(self, 0);
  if (!yk_view_commit(self, page, NULL))
    return;
  select_attempt(self, -1);
  yk_view_refresh(self);
}

static void on_name_done(YkScoreboardView *self) {
  if (self->selected < 0 && yk_field_is_blank(self->total) && yk_field_is_blank(self->picks))
    gtk_widget_grab_focus(GTK_WIDGET(self->total));
  else
    on_add(self);
}

static void on_remove(YkScoreboardView *self) {
  gtk_widget_grab_focus(GTK_WIDGET(yk_view_canvas(self)));
  yk_view_reveal(self, 0);
  yk_view_commit(self, yk_attempts_without(yk_view_page(self), (guint)self->selected), NULL);
}

static void on_review(YkScoreboardView *self) {
  g_autofree char *index = g_strdup_printf("%d", self->selected);
  yk_view_show_other(self, "review", index);
}

static void yk_scoreboard_view_class_init(YkScoreboardViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/scoreboard-view.ui");
  gtk_widget_class_bind_template_child(widget, YkScoreboardView, name);
  gtk_widget_class_bind_template_child(widget, YkScoreboardView, total);
  gtk_widget_class_bind_template_child(widget, YkScoreboardView, picks);
  gtk_widget_class_bind_template_child(widget, YkScoreboardView, add);
  gtk_widget_class_bind_template_child(widget, YkScoreboardView, review);
  gtk_widget_class_bind_template_child(widget, YkScoreboardView, remove);
  gtk_widget_class_bind_template_callback(widget, on_activated);
  gtk_widget_class_bind_template_callback(widget, on_dismissed);
  gtk_widget_class_bind_template_callback(widget, on_add);
  gtk_widget_class_bind_template_callback(widget, on_name_done);
  gtk_widget_class_bind_template_callback(widget, on_remove);
  gtk_widget_class_bind_template_callback(widget, on_review);
}

static void yk_scoreboard_view_init(YkScoreboardView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_entry_set_max_length(GTK_ENTRY(self->name), YK_MAX_ATTEMPT_NAME);
  self->selected = -1;
}
