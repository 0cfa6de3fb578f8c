/* Any scene as a file, on an opaque white ground, with its legend, and with its title unless it
 * shows that itself. */
#pragma once

#include "draw/scene.h"

typedef enum { YK_FORMAT_PDF, YK_FORMAT_SVG, YK_FORMAT_PNG } YkFormat;

/* "pdf", "svg" or "png". */
const char *yk_format_ending(YkFormat format);

/* By the ending of `path`, in either case. */
gboolean yk_format_of_path(const char *path, YkFormat *format, GError **error);

/* A PDF is an A4 page, upright or on its side, unless the picture needs a larger one to be read.
 * A PNG states a density at which it fits the width of a document.
 * Refuses a picture too large for the format. Any thread may call it. */
GBytes *yk_export(const YkScene *scene, YkFormat format, GError **error);

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t yk_export_append(void *byte_array, const unsigned char *data, unsigned length);
