#include "base/language.h"
#include "base/text/card-text.h"
#include "draw/balance/play-scene.h"
#include "draw/balance/scales.h"
#include "ui/balance/views.h"
#include "ui/widgets/field.h"

#include <adwaita.h>
#include <math.h>

#define SWING_MILLISECONDS 1300

struct _YkBalancePlay {
  YkView parent;
  GtkLabel *advice;
  GtkToggleButton *worst_case;
  GtkWidget *restart, *empty, *weigh;
  YkField *left, *right;
  AdwAnimation *swing; /* from 0 to 1 */
  YkBallPlace chosen;
};

G_DEFINE_FINAL_TYPE(YkBalancePlay, yk_balance_play, YK_TYPE_VIEW)

static const YkBalancePuzzle *puzzle_of(YkBalancePlay *self) {
  return yk_balance_puzzle(yk_view_page(self));
}

static gboolean is_swinging(YkBalancePlay *self) {
  return adw_animation_get_state(self->swing) == ADW_ANIMATION_PLAYING;
}

/* A damped swing that comes to rest at `time` 1. A level balance wavers too. */
static double lean_at(YkTilt tilt, double time) {
  const double dying = pow(1 - time, 3), turns = 2 * G_PI * 1.75 * time;
  return tilt == YK_LEVEL ? 0.4 * dying * sin(turns)
                          : yk_tilt_lean(tilt) * (1 - dying * cos(turns));
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  YkBalancePlay *self = YK_BALANCE_PLAY(view);
  const YkBalancePuzzle *puzzle = puzzle_of(self);
  const double time =
      puzzle->weighed && is_swinging(self) ? adw_animation_get_value(self->swing) : 1;
  const YkBalanceLook look = {self->chosen, lean_at(yk_balance_tilt(puzzle), time),
                              time < 1,     gtk_toggle_button_get_active(self->worst_case),
                              state->plain, state->asked};
  return yk_balance_play_scene(puzzle, look, room);
}

static const char *advice_words(YkBalancePlay *self) {
  static const char *const results[YK_TILTS] = {
      N_("The left pan sinks."), N_("The balance stays level."), N_("The right pan sinks.")};
  const YkBalancePuzzle *puzzle = puzzle_of(self);
  if (puzzle->named.ball)
    return _("Restart to hide another ball.");
  if (is_swinging(self))
    return _("Weighing…");
  if (self->chosen >= YK_PLACE_HEAVIER)
    return _("Click the odd ball.");
  if (!yk_plain_cards() && yk_notebook_cases(&puzzle->notebook) == 1)
    return _("One case is left. Put the odd ball in the “?” box.");
  if (puzzle->weighed)
    return _(results[yk_balance_tilt(puzzle)]);
  if (yk_pans_check(&puzzle->pans, puzzle->setup.balls, NULL))
    return _("The balance is held still until you weigh.");
  return _("Choose a pan and click balls, or drag them there.");
}

static void redraw(YkBalancePlay *self) {
  gtk_label_set_text(self->advice, advice_words(self));
  yk_canvas_refresh(yk_view_canvas(self), YK_REFRESH_STILL);
}

static void on_swing(double time, gpointer self) {
  redraw(self);
}

static void show_pan(YkField *field, const YkCards *balls) {
  g_autofree char *text = yk_card_text_show(balls);
  yk_field_show(field, text);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkBalancePlay *self = YK_BALANCE_PLAY(view);
  const YkBalancePuzzle *puzzle = yk_balance_puzzle(page);
  const gboolean loaded = puzzle->pans.left->len + puzzle->pans.right->len > 0,
                 over = puzzle->named.ball != 0;
  const gboolean one_move_on = before && yk_page_move_count(page) == yk_page_move_count(before) + 1;
  if (!loaded || (self->chosen == YK_PLACE_LIGHTER && !puzzle->setup.unknown))
    self->chosen = YK_PLACE_LEFT;
  show_pan(self->left, puzzle->pans.left);
  show_pan(self->right, puzzle->pans.right);
  gtk_widget_set_sensitive(self->restart, yk_view_reveal_count(view) > 0);
  gtk_widget_set_sensitive(self->empty, loaded && !over);
  gtk_widget_set_sensitive(self->weigh, !over);
  if (one_move_on && puzzle->weighed && !over)
    adw_animation_play(self->swing);
  else if (is_swinging(self))
    adw_animation_skip(self->swing);
  gtk_label_set_text(self->advice, advice_words(self));
}

static void load(YkBalancePlay *self, const YkPans *pans) {
  g_autoptr(GError) error = NULL;
  yk_view_commit(self, yk_balance_after_loading(yk_view_page(self), pans, &error), &error);
}

static void put(YkBalancePlay *self, guint ball, YkBallPlace place) {
  if (place == YK_PLACE_HEAVIER || place == YK_PLACE_LIGHTER) {
    g_autoptr(GError) error = NULL;
    const YkOddBall named = {ball, place == YK_PLACE_HEAVIER};
    yk_view_commit(self, yk_balance_after_naming(yk_view_page(self), named, &error), &error);
    return;
  }
  g_auto(YkPans) pans = yk_pans_copy(&puzzle_of(self)->pans);
  yk_cards_put(pans.left, ball, place == YK_PLACE_LEFT);
  yk_cards_put(pans.right, ball, place == YK_PLACE_RIGHT);
  load(self, &pans);
}

static void on_activated(YkBalancePlay *self, guint64 id) {
  if (id > YK_MAX_BALLS) {
    self->chosen = (YkBallPlace)id;
    redraw(self);
    return;
  }
  const gboolean naming = self->chosen >= YK_PLACE_HEAVIER;
  const gboolean in_tray = yk_ball_place(puzzle_of(self), (guint)id) == YK_PLACE_TRAY;
  put(self, (guint)id, naming || in_tray ? self->chosen : YK_PLACE_TRAY);
}

static void on_dropped(YkBalancePlay *self, guint64 ball, guint64 target) {
  if (target > YK_MAX_BALLS)
    put(self, (guint)ball, (YkBallPlace)target);
  else
    put(self, (guint)ball, target ? yk_ball_place(puzzle_of(self), (guint)target) : YK_PLACE_TRAY);
}

/* A ball that is typed for one pan leaves the other. */
static void on_typed(YkBalancePlay *self, const char *text, YkField *field) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) typed = yk_balance_read_pan(text, &error);
  const YkPans *were = &puzzle_of(self)->pans;
  const YkCards *opposite = field == self->left ? were->right : were->left;
  g_autoptr(YkCards) kept = yk_cards_new();
  for (guint i = 0; typed && i < opposite->len; i++)
    if (yk_cards_find(typed, yk_cards_at(opposite, i)) < 0)
      yk_cards_add(kept, yk_cards_at(opposite, i));
  const YkPans pans = field == self->left ? (YkPans){typed, kept} : (YkPans){kept, typed};
  if (typed && yk_pans_check_balls(&pans, puzzle_of(self)->setup.balls, &error))
    load(self, &pans);
  else
    yk_field_refuse(field, error);
}

static void on_empty(YkBalancePlay *self) {
  g_auto(YkPans) pans = yk_pans_new();
  load(self, &pans);
}

static void on_weigh(YkBalancePlay *self) {
  g_autoptr(GError) error = NULL;
  yk_view_commit(self, yk_balance_after_weighing(yk_view_page(self), &error), &error);
}

/* With no move left to reveal, the clicker weighs what is on the pans. */
static gboolean step(YkView *view, int direction) {
  if (YK_VIEW_CLASS(yk_balance_play_parent_class)->step(view, direction))
    return TRUE;
  YkPage *weighed = direction > 0 ? yk_balance_after_weighing(yk_view_page(view), NULL) : NULL;
  return weighed && yk_view_commit(view, weighed, NULL);
}

static void dispose(GObject *object) {
  g_clear_object(&YK_BALANCE_PLAY(object)->swing);
  G_OBJECT_CLASS(yk_balance_play_parent_class)->dispose(object);
}

static void yk_balance_play_class_init(YkBalancePlayClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_VIEW_CLASS(class)->step = step;
  g_type_ensure(YK_TYPE_BALANCE_SETUP_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/balance/play.ui");
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlay, advice);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlay, worst_case);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlay, restart);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlay, empty);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlay, weigh);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlay, left);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlay, right);
  gtk_widget_class_bind_template_callback(widget_class, redraw);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_dropped);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_empty);
  gtk_widget_class_bind_template_callback(widget_class, on_weigh);
  gtk_widget_class_bind_template_callback(widget_class, yk_view_start_again);
}

static void yk_balance_play_init(YkBalancePlay *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->chosen = YK_PLACE_LEFT;
  self->swing = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, SWING_MILLISECONDS,
                                        adw_callback_animation_target_new(on_swing, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->swing), ADW_LINEAR);
}
