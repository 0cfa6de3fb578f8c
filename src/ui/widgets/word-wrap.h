#pragma once

/* Makes every wrapping label of the program break Korean between words only. */
void yk_word_wrap_install(void);
