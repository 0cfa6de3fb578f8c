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

/* Text that could mean several things is refused with each of them, spelt so that it means only
 * that, for the user to choose from. Borrowed; NULL for any other error, and for none. */
char **yk_error_readings(const GError *error);

/* The message, less the readings of such an error, which buttons may show. Borrowed. */
const char *yk_error_question(const GError *error);

void yk_error_set_readings(GError *error, const char *question, char **readings);
