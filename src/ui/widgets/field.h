/* A text field that edits one value of a page. In a template it is a "YkField", a GtkEntry.
 * Its icon opens a keypad, unless its "input-purpose" is "name", which marks a field for words.
 *
 * Signal: entered (const char *text), on Enter, and after an edit when the focus leaves or anything
 * else is done (ui/typing.h). Words are also entered at each pause in typing, so what only
 * Enter should do belongs to "activate". */
#pragma once

#include <gtk/gtk.h>

#define YK_TYPE_FIELD (yk_field_get_type())
G_DECLARE_FINAL_TYPE(YkField, yk_field, YK, FIELD, GtkEntry)

/* Shows the page's value, and clears the mark of a refusal. Typing that is not yet entered gives
 * way only to a new value, or to an empty one. */
void yk_field_show(YkField *field, const char *text);
void yk_field_show_number(YkField *field, guint64 number);

/* Borrowed. */
const char *yk_field_text(YkField *field);
gboolean yk_field_is_blank(YkField *field);

/* Marks the field, and says why its text is refused. */
void yk_field_refuse(YkField *field, const GError *error);

/* Reads the field as a whole number, or refuses it. */
gboolean yk_field_read_number(YkField *field, guint64 least, guint64 most, guint64 *number);
