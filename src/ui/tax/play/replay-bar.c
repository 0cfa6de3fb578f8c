#include "ui/tax/play/replay-bar.h"

#include "base/language.h"

#define SHOWN_PICKS 12

struct _YkReplayBar {
  GtkBox parent;
  GtkLabel *picks;
  GtkButton *toggle;
  YkCards *order;
  guint played, timer;
};

G_DEFINE_FINAL_TYPE(YkReplayBar, yk_replay_bar, GTK_TYPE_BOX)

static void show_toggle(YkReplayBar *bar) {
  const char *name = bar->timer ? _("Pause the replay") : _("Go on with the replay");
  gtk_button_set_icon_name(bar->toggle, bar->timer ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(bar->toggle), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(bar->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
}

/* A stretch of the order around the next pick, with those already made in bold. */
static void show_picks(YkReplayBar *bar) {
  const guint length = bar->order->len;
  const guint end = MIN(length, MAX(bar->played + SHOWN_PICKS / 2, SHOWN_PICKS));
  const guint start = end > SHOWN_PICKS ? end - SHOWN_PICKS : 0;
  g_autoptr(GString) markup = g_string_new(start > 0 ? "… " : "");
  for (guint i = start; i < end; i++)
    g_string_append_printf(
        markup, "%s<span %s>%" G_GUINT64_FORMAT "</span>", i > start ? " → " : "",
        i < bar->played ? "weight='bold'" : "alpha='65%'", yk_cards_at(bar->order, i));
  gtk_label_set_markup(bar->picks, g_string_append(markup, end < length ? " …" : "")->str);
}

void yk_replay_bar_pause(YkReplayBar *bar) {
  g_clear_handle_id(&bar->timer, g_source_remove);
  show_toggle(bar);
}

static gboolean step(YkReplayBar *bar, int direction) {
  gboolean stepped = FALSE;
  g_signal_emit_by_name(bar, "step", direction, &stepped);
  return stepped;
}

static gboolean on_timer(gpointer bar) {
  if (!step(bar, +1))
    yk_replay_bar_pause(bar);
  return G_SOURCE_CONTINUE;
}

static void play(YkReplayBar *bar) {
  yk_replay_bar_pause(bar);
  /* A long order goes faster, or the class would wait for minutes. */
  bar->timer = g_timeout_add(bar->order->len > SHOWN_PICKS ? 400 : 750, on_timer, bar);
  show_toggle(bar);
}

static void end(YkReplayBar *bar) {
  yk_replay_bar_pause(bar);
  g_clear_pointer(&bar->order, g_array_unref);
  gtk_widget_set_visible(GTK_WIDGET(bar), FALSE);
}

void yk_replay_bar_begin(YkReplayBar *bar, const YkCards *order) {
  g_clear_pointer(&bar->order, g_array_unref);
  bar->order = yk_cards_copy(order);
  bar->played = 0;
  show_picks(bar);
  gtk_widget_set_visible(GTK_WIDGET(bar), TRUE);
  play(bar);
}

void yk_replay_bar_follow(YkReplayBar *bar, const YkCards *picks) {
  if (!bar->order)
    return;
  gboolean on_track = picks && picks->len <= bar->order->len;
  for (guint i = 0; on_track && i < picks->len; i++)
    on_track = yk_cards_at(picks, i) == yk_cards_at(bar->order, i);
  if (!on_track) {
    end(bar);
    return;
  }
  /* An undo means “wait”. */
  if (picks->len < bar->played)
    yk_replay_bar_pause(bar);
  bar->played = picks->len;
  show_picks(bar);
}

guint64 yk_replay_bar_next(YkReplayBar *bar) {
  return bar->order && bar->played < bar->order->len ? yk_cards_at(bar->order, bar->played) : 0;
}

static void on_toggle(YkReplayBar *bar) {
  (bar->timer ? yk_replay_bar_pause : play)(bar);
}

static void on_back(YkReplayBar *bar) {
  yk_replay_bar_pause(bar);
  step(bar, -1);
}

static void on_forward(YkReplayBar *bar) {
  yk_replay_bar_pause(bar);
  step(bar, +1);
}

static void unmap(GtkWidget *widget) {
  yk_replay_bar_pause(YK_REPLAY_BAR(widget));
  GTK_WIDGET_CLASS(yk_replay_bar_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  g_clear_handle_id(&YK_REPLAY_BAR(object)->timer, g_source_remove);
  g_clear_pointer(&YK_REPLAY_BAR(object)->order, g_array_unref);
  G_OBJECT_CLASS(yk_replay_bar_parent_class)->finalize(object);
}

static void yk_replay_bar_class_init(YkReplayBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->unmap = unmap;
  g_signal_new("step", YK_TYPE_REPLAY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_BOOLEAN,
               1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/play/replay-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkReplayBar, picks);
  gtk_widget_class_bind_template_child(widget_class, YkReplayBar, toggle);
  gtk_widget_class_bind_template_callback(widget_class, on_toggle);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_forward);
  gtk_widget_class_bind_template_callback(widget_class, end);
}

static void yk_replay_bar_init(YkReplayBar *bar) {
  gtk_widget_init_template(GTK_WIDGET(bar));
}
