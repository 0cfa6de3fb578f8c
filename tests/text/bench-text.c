/* The board reader's CPU time on the longest texts of several shapes. Exits with 1 on a wrong
 * answer. */
#include "base/text/card-text.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define TARGET_MS 200

static gboolean measure(const char *name, const char *piece, const char *last, guint cards) {
  g_autoptr(GString) text = g_string_new(NULL);
  while (text->len + strlen(piece) + strlen(last) <= YK_CARD_TEXT_MEGABYTES << 20)
    g_string_append(text, piece);
  g_string_append(text, last);
  const clock_t start = clock();
  g_autoptr(YkCards) read = yk_card_text_read(text->str, NULL);
  const gboolean right = (read ? read->len : 0) == cards;
  printf("1 MB of %-18s %7.1f ms (target %d ms)%s\n", name,
         1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC, TARGET_MS, right ? "" : "  WRONG");
  return right;
}

int main(void) {
  gboolean right = measure("repeated ranges", "1-5000 ", "", 5000);
  right &= measure("one-digit cards", "7,3,9,1,", "", 4);
  right &= measure("quoted cells", "5,\"3,125\"\r\n", "", 2);
  right &= measure("full-width digits", "１２，２³、", "", 2);
  right &= measure("title lines", "약수 게임 3\n", "1 2", 2);
  right &= measure("one title line", "Class a 3 ", "\n1 2", 2);
  right &= measure("unclear commas", "5 3,125\n", "", 0);
  right &= measure("unclear points", "5 3.000\n", "", 0);
  right &= measure("dates", "2027-3-2\n", "1 2", 2);
  right &= measure("short title lines", "a1\n", "1 2", 2);
  right &= measure("another encoding", "1\xba\xce\xc5\xcd 2\n", "1 2", 2);
  right &= measure("headers", "a,b\n", "1 2", 2);
  right &= measure("typos", "l ", "", 0);
  right &= measure("empty cells", ",", "1", 1);
  right &= measure("one number", "1", "", 0);
  right &= measure("spaces", " ", "1", 1);
  return !right;
}
