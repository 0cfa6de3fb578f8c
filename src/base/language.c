#include "base/language.h"

#include "base/file.h"
#include "config.h"

#include <locale.h>

static gboolean korean;

static gboolean system_prefers_korean(void) {
  for (const char *const *name = g_get_language_names(); *name; name++)
    if (g_str_equal(*name, "ko") || g_str_equal(*name, "en"))
      return g_str_equal(*name, "ko");
  return FALSE;
}

/* gettext ignores LANGUAGE in a C locale, which is also what a locale that was never generated
 * becomes. Any real locale will do in its place; C.UTF-8 does only before glibc 2.39. */
static void leave_c_locale(void) {
  const char *current = setlocale(LC_MESSAGES, NULL);
  if (!g_str_equal(current, "C") && !g_str_has_prefix(current, "C."))
    return;
  const char *const locales[] = {"ko_KR.UTF-8", "en_US.UTF-8", "en_GB.UTF-8", "C.UTF-8"};
  for (gsize i = 0; i < G_N_ELEMENTS(locales); i++)
    if (setlocale(LC_MESSAGES, locales[i]))
      return;
}

void yk_language_init(const char *code) {
  if (!setlocale(LC_ALL, "") || g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
    (void)setlocale(LC_CTYPE, "C.UTF-8");
  /* Both languages write a decimal point, whatever the system's region does. */
  (void)setlocale(LC_NUMERIC, "C");
  korean = code ? g_str_equal(code, "ko") : system_prefers_korean();
  g_setenv("LANGUAGE", korean ? "ko" : "en", TRUE);
  if (korean)
    leave_c_locale();

  g_autofree char *built = yk_file_in_build_tree("po");
  bindtextdomain(GETTEXT_PACKAGE, built ? built : YK_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

gboolean yk_language_is_korean(void) {
  return korean;
}
