/* One board's part of a document, and the pieces that all three kinds of sheet share. */
#pragma once

#include "draw/card.h"
#include "draw/paper/parts.h"
#include "draw/tax/board-layout.h"
#include "model/tax/sheets/board-set.h"

typedef struct {
  YkDocument *document;
  const YkSheetPlan *plan;
  const YkBoardSet *set;
  const char *title, *kind_name;
  const YkBoard *board;
  guint number; /* in a class set, from 1; otherwise 0 */
} YkSheet;

/* The title, what kind of sheet this is, and the board's number. */
void yk_sheet_header(const YkSheet *sheet);

/* The board in its one shape, in `area`, from whose foot it runs on if it must. g_free() it. */
YkBoardLayout *yk_sheet_layout(const YkSheet *sheet, YkRect area);

/* These two draw on the current page. With `ending`, the player's cards are solid and the
 * collector's grey. */
void yk_sheet_draw_card(const YkSheet *sheet, YkRect box, guint index, YkCardLook look);
void yk_sheet_draw_board(const YkSheet *sheet, const YkBoardLayout *layout,
                         const YkPosition *ending);

/* The same from margin to margin, under a heading, and over as many pages as it needs. */
void yk_sheet_board(const YkSheet *sheet, const char *heading, const YkPosition *ending);

/* "chain of 3". The caller frees it. */
char *yk_sheet_chain_name(guint64 prime);

/* Under a separate card 1: the chain that it belongs to. */
void yk_sheet_mark_one(YkScene *scene, YkRect card, const YkBoard *board, guint index);

/* Cards for a cell of about `most` characters; too many are cut short and counted. The caller
 * frees it. */
char *yk_sheet_list(const YkCards *cards, const char *separator, guint most);

void yk_worksheet_add(const YkSheet *sheet);

/* For all the boards of the set. One board fills its sheet with as many copies as fit. */
void yk_cut_outs_add(const YkSheet *sheet);
