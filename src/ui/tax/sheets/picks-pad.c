#include "ui/tax/sheets/picks-pad.h"

#include "base/language.h"
#include "draw/tax/board-scene.h"
#include "draw/tax/sheets/marking-scenes.h"
#include "figure/tax/sheets/tasks.h"

struct _YkPicksPad {
  YkView parent;
  GtkEditable *name;
  GtkDropDown *board;
  GtkStringList *numbers;
  YkCanvas *canvas;
  GtkLabel *picks;
  GtkWidget *take_back;
  YkPosition *position; /* NULL until the boards are known */
  guint index;          /* of its board */
  gboolean following;   /* the list of boards is being set */
};

G_DEFINE_FINAL_TYPE(YkPicksPad, yk_picks_pad, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  const YkPicksPad *pad = data;
  return pad->position ? yk_picks_scene(pad->position, room) : NULL;
}

static void follow_set(YkPicksPad *pad, const YkBoardSet *set) {
  const guint count = set->boards->len;
  pad->index = pad->index < count ? pad->index : 0;
  pad->following = TRUE;
  for (guint listed; (listed = g_list_model_get_n_items(G_LIST_MODEL(pad->numbers))) != count;)
    if (listed < count)
      gtk_string_list_take(pad->numbers, g_strdup_printf(_("Board %u"), listed + 1));
    else
      gtk_string_list_remove(pad->numbers, listed - 1);
  gtk_drop_down_set_selected(pad->board, pad->index);
  pad->following = FALSE;
  if (pad->position && !yk_board_equal(pad->position->board, yk_board_set_at(set, pad->index)))
    g_clear_pointer(&pad->position, yk_position_free);
  if (!pad->position)
    pad->position = yk_position_new(yk_board_set_at(set, pad->index));
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkPicksPad *pad = YK_PICKS_PAD(view);
  const YkBoardSet *set = yk_view_result(pad, &yk_board_set_task, NULL, NULL);
  if (set)
    follow_set(pad, set);
  else
    g_clear_pointer(&pad->position, yk_position_free);
  const gboolean begun = pad->position && pad->position->picks->len;
  g_autofree char *picks = begun ? yk_cards_join(pad->position->picks, " → ") : NULL;
  gtk_label_set_text(pad->picks, begun ? picks : _("Click the picks in order."));
  gtk_widget_set_sensitive(pad->take_back, begun);
  gtk_widget_set_visible(GTK_WIDGET(pad->board), set && set->is_class_set);
  yk_canvas_refresh(pad->canvas, YK_REFRESH_STILL);
}

static void on_board(YkPicksPad *pad) {
  if (pad->following)
    return;
  pad->index = gtk_drop_down_get_selected(pad->board);
  yk_view_refresh(pad);
}

static void on_card(YkPicksPad *pad, guint64 id) {
  g_autoptr(GError) error = NULL;
  if (pad->position && !yk_position_pick(pad->position, yk_card_of_id(id), &error))
    yk_notice(GTK_WIDGET(pad), error->message);
  yk_view_refresh(pad);
}

static void on_take_back(YkPicksPad *pad) {
  g_autoptr(YkPosition) before = pad->position;
  g_array_set_size(before->picks, before->picks->len - 1);
  pad->position = yk_position_new_after(before->board, before->picks, NULL);
  yk_view_refresh(pad);
}

YkAnswers *yk_picks_pad_answers(YkPicksPad *pad) {
  YkAnswers *answers = yk_answers_new();
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(pad->name)));
  if (pad->position && pad->position->picks->len)
    yk_answers_add(answers, &(YkAnswer){name, pad->index + 1, pad->position});
  return answers;
}

void yk_picks_pad_next(YkPicksPad *pad) {
  g_clear_pointer(&pad->position, yk_position_free);
  gtk_editable_set_text(pad->name, "");
  pad->index++;
  yk_view_refresh(pad);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_PICKS_PAD(object)->position, yk_position_free);
  G_OBJECT_CLASS(yk_picks_pad_parent_class)->finalize(object);
}

static void yk_picks_pad_class_init(YkPicksPadClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/sheets/picks-pad.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPicksPad, name);
  gtk_widget_class_bind_template_child(widget_class, YkPicksPad, board);
  gtk_widget_class_bind_template_child(widget_class, YkPicksPad, numbers);
  gtk_widget_class_bind_template_child(widget_class, YkPicksPad, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPicksPad, picks);
  gtk_widget_class_bind_template_child(widget_class, YkPicksPad, take_back);
  gtk_widget_class_bind_template_callback(widget_class, on_card);
  gtk_widget_class_bind_template_callback(widget_class, on_take_back);
}

static void yk_picks_pad_init(YkPicksPad *pad) {
  gtk_widget_init_template(GTK_WIDGET(pad));
  yk_canvas_set_composer(pad->canvas, compose, pad);
  g_signal_connect_object(pad->board, "notify::selected", G_CALLBACK(on_board), pad,
                          G_CONNECT_SWAPPED);
}
