#include "base/error.h"

#include "base/text/sentence.h"

typedef struct {
  char *question, **readings;
} YkErrorPrivate;

static void yk_error_private_init(YkErrorPrivate *details) {
  *details = (YkErrorPrivate){0};
}

static void yk_error_private_copy(const YkErrorPrivate *from, YkErrorPrivate *to) {
  *to = (YkErrorPrivate){g_strdup(from->question), g_strdupv(from->readings)};
}

static void yk_error_private_clear(YkErrorPrivate *details) {
  g_free(details->question);
  g_strfreev(details->readings);
}

G_DEFINE_EXTENDED_ERROR(YkError, yk_error)

void yk_error_set_readings(GError *error, const char *question, char **readings) {
  *yk_error_get_private(error) = (YkErrorPrivate){g_strdup(question), g_strdupv(readings)};
}

const char *yk_error_question(const GError *error) {
  return yk_error_readings(error) ? yk_error_get_private(error)->question : error->message;
}

char **yk_error_readings(const GError *error) {
  return error && error->domain == YK_ERROR ? yk_error_get_private(error)->readings : NULL;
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
