/* The ready 45-minute lesson. Its plan is in the teacher's guide. */
#pragma once

#include "model/lesson.h"

/* A new lesson, with its pages named in the program's language. The caller frees it. */
YkLesson *yk_tax_ready_lesson(void);
