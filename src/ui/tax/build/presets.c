#include "ui/tax/build/presets.h"

#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/game.h"

struct _YkPresets {
  YkView parent;
  GtkGrid *grid;
};

static const struct {
  const char *title, *cards;
  const char *caption; /* where the cards are too many to show */
} presets[] = {
    {N_("Two chains"), "1, 2, 4, 8, 5, 25"},
    {N_("Three chains"), "1, 2, 4, 3, 9, 27, 5, 25"},
    {N_("Even chains"), "1, 2, 4, 3, 9"},
    {N_("Divisors of 360"),
     "1–6, 8–10, 12, 15, 18, 20, 24, 30, 36, 40, 45, 60, 72, 90, 120, 180, 360",
     "1, 2, 3, …, 180, 360"},
    {N_("Up to 12"), "1–12"},
    {N_("Up to 20"), "1–20"},
    {N_("Up to 30"), "1–30"},
    {N_("Up to 100"), "1–100"},
};

G_DEFINE_FINAL_TYPE(YkPresets, yk_presets, YK_TYPE_VIEW)

static void use_preset(GtkWidget *view, const char *action, GVariant *text) {
  g_autoptr(YkCards) cards = yk_card_text_read(g_variant_get_string(text, NULL), NULL);
  if (cards)
    yk_view_commit(view, yk_tax_with_cards(yk_view_page(view), cards), NULL);
}

static GtkWidget *preset_button(const char *title, const char *cards, const char *caption) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/yaksu/tax/build/preset.ui");
  GtkWidget *button = g_object_ref(GTK_WIDGET(gtk_builder_get_object(builder, "button")));
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "title")), title);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "cards")),
                     caption ? caption : cards);
  yk_set_accessible_name(button, title);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", cards);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "presets.use");
  return button;
}

static void yk_presets_class_init(YkPresetsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/build/presets.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPresets, grid);
  gtk_widget_class_install_action(widget_class, "presets.use", "s", use_preset);
}

static void yk_presets_init(YkPresets *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
  for (int i = 0; i < (int)G_N_ELEMENTS(presets); i++) {
    g_autoptr(GtkWidget) button =
        preset_button(_(presets[i].title), presets[i].cards, presets[i].caption);
    gtk_grid_attach(view->grid, button, i % 2, i / 2, 1, 1);
  }
}
