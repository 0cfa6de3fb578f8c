/* The buttons that step through the view around them. While presenting, the lesson's own arrows do
 * that, and only Play is left here. */
#pragma once

#include <gtk/gtk.h>

#define YK_TYPE_TRANSPORT (yk_transport_get_type())
G_DECLARE_FINAL_TYPE(YkTransport, yk_transport, YK, TRANSPORT, GtkBox)

typedef struct {
  gboolean wanted; /* there is something to step through */
  gboolean single; /* … and it is one answer, to show or hide */
  gboolean at_end, playable, playing;
} YkTransportLook;

void yk_transport_show(YkTransport *transport, YkTransportLook look);
