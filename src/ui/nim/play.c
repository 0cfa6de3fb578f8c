/* Playing: a click on a stone selects a take, and a second click makes it. */
#include "base/language.h"
#include "base/text/number-text.h"
#include "ui/nim/views.h"

/* Long enough for the class to see one take arrive before the next leaves. */
#define THINKING_MILLISECONDS 900

struct _YkNimPlay {
  YkView parent;
  YkField *pile, *take, *first_name, *second_name;
  GtkCheckButton *two_players, *perfect, *beatable, *computer_first;
  GtkToggleButton *strategy;
  GtkLabel *advice;
  GtkWidget *restart, *taking;
  guint64 selected;
  guint thinking;
};

G_DEFINE_FINAL_TYPE(YkNimPlay, yk_nim_play, YK_TYPE_VIEW)

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  YkNimPlay *self = YK_NIM_PLAY(view);
  YkNimLook look = {self->selected, gtk_toggle_button_get_active(self->strategy)};
  return yk_nim_play_scene(room, yk_nim_game(state->page), look);
}

static void refresh(YkNimPlay *self) {
  g_autofree char *advice = yk_nim_advice_words(yk_nim_view_game(self), self->selected);
  gtk_label_set_text(self->advice,
                     self->thinking ? _("The computer is choosing its stones.") : advice);
  yk_canvas_refresh(yk_view_canvas(self), YK_REFRESH_GLIDE);
}

static gboolean is_computers_turn(YkNimPlay *self) {
  return yk_nim_reply(yk_nim_view_game(self)) > 0;
}

static YkPage *page_after(YkNimPlay *self, guint64 take, GError **error) {
  if (!yk_nim_check_take(yk_nim_now(yk_nim_view_game(self)), take, error))
    return NULL;
  return yk_page_with_move(yk_view_page(self), yk_json_int((gint64)take), error);
}

/* The reply joins the take before it, so that one undo gives the turn back. */
static gboolean reply(gpointer data) {
  YkNimPlay *self = data;
  g_autoptr(GError) error = NULL;
  g_clear_handle_id(&self->thinking, g_source_remove);
  const guint64 take = yk_nim_reply(yk_nim_view_game(self));
  if (take > 0)
    yk_view_amend(self, page_after(self, take, &error), &error);
  return G_SOURCE_REMOVE;
}

/* The computer waits while the class looks back through the game. */
static void await_reply(YkNimPlay *self) {
  g_clear_handle_id(&self->thinking, g_source_remove);
  if (is_computers_turn(self) && yk_view_revealed(self) == yk_view_reveal_count(self))
    self->thinking = g_timeout_add(THINKING_MILLISECONDS, reply, self);
}

/* The field holds the selection, however it was made. */
static void on_take_typed(YkNimPlay *self) {
  const guint64 before = self->selected, limit = yk_nim_now(yk_nim_view_game(self)).limit;
  self->selected = 0;
  yk_number_read(yk_field_text(self->take), 1, limit, &self->selected, NULL);
  if (self->selected != before)
    refresh(self);
}

static void on_take(YkNimPlay *self) {
  g_autoptr(GError) error = NULL;
  guint64 take = 0;
  if (is_computers_turn(self))
    return;
  if (gtk_entry_get_text_length(GTK_ENTRY(self->take)) == 0)
    yk_notice(GTK_WIDGET(self), _("Click a stone, or type how many to take."));
  else if (yk_field_read_number(self->take, 0, G_MAXUINT64, &take))
    yk_view_commit(self, page_after(self, take, &error), &error);
}

static void on_activated(YkNimPlay *self, guint64 id) {
  const YkNimPosition now = yk_nim_now(yk_nim_view_game(self));
  const guint64 take = yk_nim_take_of(now, id);
  g_autoptr(GError) error = NULL;
  if (is_computers_turn(self))
    return;
  if (!yk_nim_check_take(now, take, &error))
    yk_notice(GTK_WIDGET(self), error->message);
  else if (take == self->selected)
    on_take(self);
  else
    yk_field_show_number(self->take, take);
}

static void on_dismissed(YkNimPlay *self) {
  yk_field_show(self->take, "");
}

static void on_restart(YkNimPlay *self) {
  const guint64 pile = yk_nim_position(yk_nim_view_game(self), 0).pile;
  yk_view_commit(self, yk_nim_restarted(yk_view_page(self), pile, NULL), NULL);
}

static void on_opponent(YkNimPlay *self, GtkCheckButton *button) {
  const YkNimOpponent opponent = button == self->perfect    ? YK_NIM_PERFECT_COMPUTER
                                 : button == self->beatable ? YK_NIM_BEATABLE_COMPUTER
                                                            : YK_NIM_TWO_PLAYERS;
  if (gtk_check_button_get_active(button) && opponent != yk_nim_view_game(self)->opponent)
    yk_view_commit(self, yk_nim_with_opponent(yk_current_page(), opponent), NULL);
}

static void on_computer_first(YkNimPlay *self) {
  const gboolean first = gtk_check_button_get_active(self->computer_first);
  if (first != yk_nim_view_game(self)->computer_first)
    yk_view_commit(self, yk_nim_with_computer_first(yk_view_page(self), first), NULL);
}

static void on_name(YkNimPlay *self, const char *name, YkField *field) {
  g_autoptr(GError) error = NULL;
  const guint turn = field == self->first_name ? 0 : 1;
  yk_view_commit(self, yk_nim_with_name(yk_current_page(), turn, name, &error), &error);
}

static void show_players(YkNimPlay *self, const YkNimGame *game) {
  GtkCheckButton *const opponents[] = {self->two_players, self->perfect, self->beatable};
  YkField *const names[] = {self->first_name, self->second_name};
  gtk_check_button_set_active(opponents[game->opponent], TRUE);
  gtk_check_button_set_active(self->computer_first, game->computer_first);
  gtk_widget_set_sensitive(GTK_WIDGET(self->computer_first), game->opponent != YK_NIM_TWO_PLAYERS);
  for (guint turn = 0; turn < 2; turn++) {
    yk_field_show(names[turn], game->names[turn]);
    gtk_widget_set_sensitive(GTK_WIDGET(names[turn]), !yk_nim_is_computer(game, turn));
  }
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimPlay *self = YK_NIM_PLAY(view);
  const YkNimGame *game = yk_nim_game(page);
  self->selected = 0;
  yk_field_show(self->take, "");
  yk_field_show_number(self->pile, yk_nim_position(game, 0).pile);
  show_players(self, game);
  gtk_widget_set_sensitive(self->restart, yk_view_reveal_count(view) > 0);
  gtk_widget_set_sensitive(self->taking, yk_nim_now(game).pile > 0);
  await_reply(self);
  refresh(self);
}

/* The clicker makes the selected take, hurries the computer, or steps through the game. */
static gboolean step(YkView *view, int direction) {
  YkNimPlay *self = YK_NIM_PLAY(view);
  if (direction > 0 && self->thinking)
    reply(self);
  else if (direction > 0 && self->selected)
    on_take(self);
  else
    return YK_VIEW_CLASS(yk_nim_play_parent_class)->step(view, direction);
  return TRUE;
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_nim_play_parent_class)->map(widget);
  await_reply(YK_NIM_PLAY(widget));
}

static void unmap(GtkWidget *widget) {
  g_clear_handle_id(&YK_NIM_PLAY(widget)->thinking, g_source_remove);
  GTK_WIDGET_CLASS(yk_nim_play_parent_class)->unmap(widget);
}

static void yk_nim_play_class_init(YkNimPlayClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_VIEW_CLASS(class)->step = step;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/play.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, pile);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, two_players);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, beatable);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, perfect);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, computer_first);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, first_name);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, second_name);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, advice);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, restart);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, taking);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, take);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlay, strategy);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_dismissed);
  gtk_widget_class_bind_template_callback(widget_class, yk_nim_enter_pile);
  gtk_widget_class_bind_template_callback(widget_class, on_opponent);
  gtk_widget_class_bind_template_callback(widget_class, on_computer_first);
  gtk_widget_class_bind_template_callback(widget_class, on_name);
  gtk_widget_class_bind_template_callback(widget_class, on_restart);
  gtk_widget_class_bind_template_callback(widget_class, on_take_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_take);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void yk_nim_play_init(YkNimPlay *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
