/* Errors that a user can cause. Each message is a translated sentence that names the cause. */
#pragma once

#include <glib.h>

#define YK_ERROR (yk_error_quark())
GQuark yk_error_quark(void);

typedef enum {
  YK_ERROR_INPUT,  /* bad input, an illegal move, or input past a stated limit */
  YK_ERROR_FAILED, /* good input, but the work could not be done */
} YkErrorCode;

/* Sets a YK_ERROR_INPUT and returns FALSE, for `return yk_refuse(error, …)`. */
gboolean yk_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for YK_ERROR_FAILED. */
gboolean yk_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
