/* Tells the window tests what is on screen, and where. It only reads: input comes from xdotool.
 *
 * AT-SPI cannot do this job. On GTK 4.8 it shows hidden pages as visible, and on 4.22 its
 * coordinates leave out every ancestor's padding. So the tests have GIO load this module into the
 * unchanged program, where it answers on D-Bus. */
#include "describe.h"
#include "vitals.h"

#define INTERFACE "io.github.yaksu.Probe"
#define LONGEST_FRAME_MS 1000

typedef struct {
  GDBusMethodInvocation *call;
  GdkFrameClock *clock;
  gulong painted;
  guint timeout;
} Question;

static void answer(gpointer data) {
  g_autofree Question *question = data;
  g_dbus_method_invocation_return_value(question->call,
                                        g_variant_new("(@*)", yk_describe_windows()));
}

static void stop_waiting(Question *question) {
  /* A window that closes takes its clock's handlers with it. */
  if (g_signal_handler_is_connected(question->clock, question->painted))
    g_signal_handler_disconnect(question->clock, question->painted);
  g_clear_handle_id(&question->timeout, g_source_remove);
  g_clear_object(&question->clock);
  g_idle_add_once(answer, question);
}

static void give_up_on_frame(gpointer data) {
  Question *question = data;
  question->timeout = 0;
  stop_waiting(question);
}

static GdkFrameClock *front_clock(void) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  GdkFrameClock *clock = NULL;
  for (GList *window = windows; window; window = window->next)
    if (gtk_widget_get_mapped(window->data) && (!clock || gtk_window_is_active(window->data)))
      clock = gtk_widget_get_frame_clock(window->data);
  return clock;
}

/* Input has been handled by now; the next frame lays out what it changed. */
static void wait_for_frame(gpointer data) {
  Question *question = data;
  if (!g_set_object(&question->clock, front_clock())) {
    answer(question);
    return;
  }
  question->painted =
      g_signal_connect_swapped(question->clock, "after-paint", G_CALLBACK(stop_waiting), question);
  question->timeout = g_timeout_add_once(LONGEST_FRAME_MS, give_up_on_frame, question);
  gdk_frame_clock_request_phase(question->clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

static void on_call(GDBusConnection *bus, const char *sender, const char *path,
                    const char *interface, const char *method, GVariant *arguments,
                    GDBusMethodInvocation *call, gpointer unused) {
  if (g_str_equal(method, "Vitals")) {
    g_dbus_method_invocation_return_value(
        call, g_variant_new("(dt)", yk_vitals_take_longest_turn(), yk_vitals_heap()));
    return;
  }
  Question *question = g_new0(Question, 1);
  question->call = call;
  if (gdk_display_get_default())
    gdk_display_sync(gdk_display_get_default());
  g_idle_add_once(wait_for_frame, question);
}

static void listen_on_bus(gpointer unused) {
  static const GDBusInterfaceVTable methods = {on_call};
  static GDBusConnection *bus;
  g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(
      "<node><interface name='" INTERFACE "'><method name='Describe'>"
      "<arg direction='out' type='a" YK_WIDGET_FORMAT "'/></method><method name='Vitals'>"
      "<arg direction='out' type='d'/><arg direction='out' type='t'/></method></interface></node>",
      NULL);
  yk_vitals_watch();
  bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  if (bus)
    g_dbus_connection_register_object(bus, "/probe", node->interfaces[0], &methods, NULL, NULL,
                                      NULL);
}

void g_io_module_load(GIOModule *module) {
  g_type_module_use(G_TYPE_MODULE(module));
  g_idle_add_once(listen_on_bus, NULL);
}

void g_io_module_unload(GIOModule *module) {
}
