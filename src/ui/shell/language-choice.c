#include "ui/shell/language-choice.h"

#include "base/file.h"

static char *choice_path(void) {
  return g_build_filename(g_get_user_config_dir(), "yaksu", "language", NULL);
}

const char *yk_language_choice(void) {
  g_autofree char *path = choice_path();
  g_autofree char *code = NULL;
  if (!g_file_get_contents(path, &code, NULL, NULL))
    return NULL;
  return g_str_has_prefix(code, "ko") ? "ko" : g_str_has_prefix(code, "en") ? "en" : NULL;
}

gboolean yk_language_choose(const char *code, GError **error) {
  g_autofree char *path = choice_path();
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GBytes) text = g_bytes_new_static(code, strlen(code));
  (void)g_mkdir_with_parents(folder, 0700);
  return yk_file_write(path, text, error);
}
