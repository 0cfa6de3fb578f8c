/* Stands in for a file manager: a small window from which the files named can be dragged. */
#include <gtk/gtk.h>

int main(int argc, char **argv) {
  gtk_init();
  GString *uris = g_string_new(NULL);
  for (int i = 1; i < argc; i++) {
    g_autofree char *uri = g_filename_to_uri(argv[i], NULL, NULL);
    g_string_append_printf(uris, "%s\r\n", uri);
  }
  /* As text too, which a text field must not take in place of the files. */
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(uris);
  GdkContentProvider *offers[] = {
      gdk_content_provider_new_for_bytes("text/uri-list", bytes),
      gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", bytes)};
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_union(offers, G_N_ELEMENTS(offers));

  GtkWidget *window =
      g_object_new(GTK_TYPE_WINDOW, "title", "Files", "decorated", FALSE, "default-width", 40,
                   "default-height", 40, "child", gtk_label_new(NULL), NULL);
  gtk_widget_add_controller(gtk_window_get_child(GTK_WINDOW(window)),
                            g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present(GTK_WINDOW(window));
  while (TRUE)
    g_main_context_iteration(NULL, TRUE);
}
