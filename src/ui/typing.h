/* What is on screen is what gets saved: text that is still being typed, down to a half-composed
 * syllable, is entered before anything else happens. No action needs to ask for that. */
#pragma once

#include <gtk/gtk.h>

/* From now on, typing in `window` is entered at every click outside its box, at every shortcut, and
 * before the workspace opens a file or ends. Call it after the window's own shortcuts are added. */
void yk_typing_attach(GtkWindow *window);

/* The typing in one GtkText or GtkTextView, which owns it. YkField has one. */
typedef struct YkTyping YkTyping;
typedef void (*YkTypedFunc)(gpointer data, const char *text);

/* `entered` is also called when the focus leaves after an edit. */
YkTyping *yk_typing_new(GtkWidget *box, YkTypedFunc entered, gpointer data);

/* For words, of which any beginning is a value: they are entered at each pause as well, so a crash
 * loses none, and undo takes them back as one. */
void yk_typing_take_words(YkTyping *typing);

/* Gives a GtkTextView what "max-length" is to a GtkText. Past either, a key or a paste is refused
 * with a notice. */
void yk_typing_set_limit(YkTyping *typing, int limit);

/* With the syllable being composed. The caller frees it. */
char *yk_typing_text(const YkTyping *typing);

/* Whether it has been edited since it was last finished or shown. */
gboolean yk_typing_is_under_way(const YkTyping *typing);

/* Enters the text, as Enter does. */
void yk_typing_finish(YkTyping *typing);

/* Shows the page's value. Typing that is under way gives way only to a value that is new and not
 * its own, or to an empty one; returns FALSE if it has not. */
gboolean yk_typing_show(YkTyping *typing, const char *text);
