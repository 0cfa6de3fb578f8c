#include "base/error.h"

#include "base/text/sentence.h"

GQuark yk_error_quark(void) {
  return g_quark_from_static_string("yk-error");
}

/* Takes `message`. */
static void set_error(GError **error, YkErrorCode code, char *message) {
  g_set_error_literal(error, YK_ERROR, (int)code, message);
  g_free(message);
}

gboolean yk_refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  set_error(error, YK_ERROR_INPUT, yk_sentence_valist(format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean yk_fail(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  set_error(error, YK_ERROR_FAILED, yk_sentence_valist(format, arguments));
  va_end(arguments);
  return FALSE;
}
