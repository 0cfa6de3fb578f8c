#include "ui/view/transport.h"

#include "base/language.h"
#include "ui/state.h"
#include "ui/widget.h"

struct _YkTransport {
  GtkBox parent;
  GtkWidget *steps, *answer, *play;
  gboolean at_end;
};

G_DEFINE_FINAL_TYPE(YkTransport, yk_transport, GTK_TYPE_BOX)

void yk_transport_show(YkTransport *transport, YkTransportLook look) {
  const gboolean by_hand = look.wanted && !yk_presenting();
  const gboolean play = look.wanted && look.playable && !look.single;
  gtk_widget_set_visible(GTK_WIDGET(transport), by_hand || play);
  gtk_widget_set_visible(transport->steps, by_hand && !look.single);
  gtk_widget_set_visible(transport->answer, by_hand && look.single);
  gtk_widget_set_visible(transport->play, play);

  gtk_button_set_label(GTK_BUTTON(transport->answer),
                       look.at_end ? _("Hide the Answer") : _("Show the Answer"));
  yk_set_css_class(transport->answer, "suggested-action", !look.at_end);
  const char *name = look.playing ? _("Pause") : _("Play the steps");
  gtk_button_set_icon_name(GTK_BUTTON(transport->play), look.playing
                                                            ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
  yk_set_button_name(transport->play, name);
  transport->at_end = look.at_end;
}

/* One button that stays in place, so that it keeps the focus. */
static void on_answer(YkTransport *transport) {
  gtk_widget_activate_action(GTK_WIDGET(transport),
                             transport->at_end ? "view.back" : "view.forward", NULL);
}

static void yk_transport_class_init(YkTransportClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/view/transport.ui");
  gtk_widget_class_bind_template_child(widget_class, YkTransport, steps);
  gtk_widget_class_bind_template_child(widget_class, YkTransport, answer);
  gtk_widget_class_bind_template_child(widget_class, YkTransport, play);
  gtk_widget_class_bind_template_callback(widget_class, on_answer);
}

static void yk_transport_init(YkTransport *transport) {
  gtk_widget_init_template(GTK_WIDGET(transport));
}
