/* All that the web page says, translated. The script has no grammar: it only puts numbers into the
 * slots of these sentences, which look like {this}. */
#pragma once

#include "model/json.h"

/* The text that stands for {{name}} in page.html, borrowed; NULL if there is none. */
const char *yk_web_label(const char *name);

/* A new `Words` of page.js. */
JsonNode *yk_web_words(void);

/* A new `CardWords` of page.js. Its particles suit `card`, whose digits are a slot, so that the
 * many cards that sound alike at the end can share it. */
JsonNode *yk_web_card_words(guint64 card);
