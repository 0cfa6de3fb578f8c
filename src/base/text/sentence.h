/* printf for translated sentences. A Korean format puts a particle in braces, as in "%s{을}
 * 고르면", and gets the form that suits what stands before it: 25를, 3을, 7로, 2²을, 갑이. The
 * particles are {을} {이} {은} {과} {으로} {이에요} {이라} {이나} and {이면}. "%u{번째}" gives 첫
 * 번째, 2번째. Braces in the values stay as they are. */
#pragma once

#include <glib.h>

/* The caller frees the result. */
char *yk_sentence(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *yk_sentence_valist(const char *format, va_list values) G_GNUC_PRINTF(1, 0);
