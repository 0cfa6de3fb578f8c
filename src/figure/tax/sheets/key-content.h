/* Works out what answer keys show. Whatever the budget leaves unproven, they mark. */
#pragma once

#include "draw/tax/sheets/key.h"

/* `width` is that of the paper, for the picture. */
YkKeyContent *yk_key_content_new(const YkBoard *board, double width, const YkBudget *budget);
void yk_key_content_free(YkKeyContent *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkKeyContent, yk_key_content_free)

/* A GArray with a YkKeyRow for each board. The caller frees it. */
GArray *yk_key_rows_new(const YkBoardSet *set, const YkBudget *budget);
