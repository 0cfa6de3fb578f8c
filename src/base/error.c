#include "base/error.h"

GQuark yk_error_quark(void) {
  return g_quark_from_static_string("yk-error");
}

gboolean yk_refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(YK_ERROR, YK_ERROR_INPUT, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean yk_fail(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(YK_ERROR, YK_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return FALSE;
}
