/* Output of millions of numbers, where printf() would take longer than finding them. */
#pragma once

#include <glib.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  gsize length;
  char text[1 << 16];
} YkLines;

/* FALSE once nobody is reading, or the disk is full. */
static inline gboolean yk_lines_flush(YkLines *lines) {
  (void)fwrite(lines->text, 1, lines->length, stdout);
  lines->length = 0;
  return fflush(stdout) == 0 && !ferror(stdout);
}

/* Where the next `length` bytes go. */
static inline char *yk_lines_room(YkLines *lines, gsize length) {
  if (lines->length + length > sizeof lines->text)
    yk_lines_flush(lines);
  return lines->text + lines->length;
}

/* `text` is short. */
static inline void yk_lines_add(YkLines *lines, const char *text) {
  gsize length = strlen(text);
  memcpy(yk_lines_room(lines, length), text, length);
  lines->length += length;
}

static inline void yk_lines_add_number(YkLines *lines, guint64 number) {
  gsize length = 1;
  for (guint64 power = 10; length < 20 && power <= number; power *= 10)
    length++;
  char *digits = yk_lines_room(lines, length);
  lines->length += length;
  for (; length > 0; number /= 10)
    digits[--length] = (char)('0' + number % 10);
}
