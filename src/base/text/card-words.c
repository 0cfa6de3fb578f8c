#include "base/text/card-words.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/typed-text.h"

#include <string.h>

gboolean yk_card_refuse_unread(GError **error) {
  return yk_refuse(
      error,
      _("The cards are mixed with letters that cannot be read. Save the file as UTF-8 text or CSV."));
}

gboolean yk_reading_ask(YkReading *reading, YkDoubt doubt, const char *start, const char *end) {
  if (!reading->words[doubt]) {
    g_autofree char *excerpt = yk_text_excerpt(start, end - start);
    /* Letters of another encoding would only be garbage. */
    const char *digit = strpbrk(excerpt, YK_DIGITS);
    reading->words[doubt] = digit && strstr(excerpt, YK_UNREAD) ? g_strconcat("… ", digit, NULL)
                                                                : g_steal_pointer(&excerpt);
  }
  reading->met |= 1U << doubt;
  return (reading->yes >> doubt & 1) != 0;
}
