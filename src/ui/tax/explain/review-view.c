#include "draw/tax/explain/buttons.h"
#include "figure/tax/figures.h"
#include "model/tax/game.h"
#include "ui/tax/explain/views.h"
#include "ui/tax/play-view.h"

struct _YkReviewView {
  YkView parent;
  GtkWidget *replay, *keep;
  YkReviewChoices choices;
  char *key;      /* of the games that the choices are about */
  guint revealed; /* when they were made */
};

G_DEFINE_FINAL_TYPE(YkReviewView, yk_review_view, YK_TYPE_VIEW)

static guint game_count(YkReviewView *self) {
  return (yk_view_reveal_count(self) + 1) / 2;
}

static guint shown_game(YkReviewView *self) {
  return yk_review_shown_game(self->choices, yk_view_revealed(self), game_count(self));
}

static gboolean has_played_game(YkReviewView *self) {
  return yk_tax_position(yk_view_page(self))->picks->len > 0;
}

/* Asks about `game` first. Outside presenting, all the answers show. */
static void start_with(YkReviewView *self, guint game) {
  self->choices = (YkReviewChoices){game, (int)game, -1};
  self->revealed = yk_presenting() ? 0 : yk_view_reveal_count(self);
  yk_view_reveal(self, self->revealed);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkReviewView *self = YK_REVIEW_VIEW(view);
  g_autofree char *old_key = self->key;
  self->key = yk_task_key(&yk_reviews_task, page);
  if (g_strcmp0(old_key, self->key) != 0)
    start_with(self, 0);
  if (self->revealed != yk_view_revealed(self))
    self->choices.game = self->choices.move = -1;
  self->revealed = yk_view_revealed(self);
  g_autoptr(YkAttempts) games = yk_review_games(page);
  gtk_widget_set_visible(self->replay,
                         games->len > 0 && !yk_attempts_at(games, shown_game(self))->cards);
  gtk_widget_set_visible(self->keep, has_played_game(self) && shown_game(self) == 0);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  return yk_review_figure_scene(state, room, YK_REVIEW_VIEW(view)->choices);
}

static void receive(YkView *view, const char *text) {
  YkReviewView *self = YK_REVIEW_VIEW(view);
  g_autoptr(YkAttempts) attempts = yk_attempts_read(yk_view_page(self));
  const guint64 index = g_ascii_strtoull(text, NULL, 10);
  guint game = *text && has_played_game(self);
  for (guint i = 0; i < MIN(index, attempts->len); i++)
    game += yk_attempts_at(attempts, i)->picks && yk_attempts_at(attempts, i)->picks->len > 0;
  start_with(self, game < game_count(self) ? game : 0);
}

static void on_activated(YkReviewView *self, guint64 id) {
  const gboolean on_move = yk_button_kind(id) == YK_BUTTON_MOVE;
  const guint game = (guint)(yk_button_subject(id) / (on_move ? YK_MAX_CARDS : 1));
  /* The next press must answer the game that was chosen. */
  if (game != shown_game(self) &&
      !yk_review_is_answered(self->choices, self->revealed, game_count(self), game)) {
    self->choices.first = game;
    self->revealed = 0;
  }
  self->choices.game = (int)game;
  self->choices.move = on_move ? (int)(yk_button_subject(id) % YK_MAX_CARDS) : -1;
  yk_view_reveal(self, self->revealed);
}

static void on_replay(YkReviewView *self) {
  g_autoptr(YkAttempts) games = yk_review_games(yk_view_page(self));
  yk_play_replay(self, yk_attempts_at(games, shown_game(self))->picks);
}

/* The played game becomes an entry, and the board is free for the next group. */
static void on_keep(YkReviewView *self) {
  const YkPage *page = yk_view_page(self);
  g_autoptr(GError) error = NULL;
  g_autoptr(YkPage) kept =
      yk_attempts_with(page, G_MAXUINT, &(YkAttempt){"", yk_tax_position(page)->picks}, &error);
  if (yk_view_commit(self, kept ? yk_page_rewound(kept, 0) : NULL, &error))
    yk_view_show_other(self, "scoreboard", NULL);
}

static void finalize(GObject *object) {
  g_free(YK_REVIEW_VIEW(object)->key);
  G_OBJECT_CLASS(yk_review_view_parent_class)->finalize(object);
}

static void yk_review_view_class_init(YkReviewViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_VIEW_CLASS(class)->receive = receive;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/review-view.ui");
  gtk_widget_class_bind_template_child(widget, YkReviewView, replay);
  gtk_widget_class_bind_template_child(widget, YkReviewView, keep);
  gtk_widget_class_bind_template_callback(widget, on_activated);
  gtk_widget_class_bind_template_callback(widget, on_replay);
  gtk_widget_class_bind_template_callback(widget, on_keep);
}

static void yk_review_view_init(YkReviewView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
