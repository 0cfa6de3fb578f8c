/* One board's part of a document, and the pieces that all three kinds of sheet share. */
#pragma once

#include "draw/paper/parts.h"
#include "model/tax/position.h"
#include "model/tax/sheets/sheet-plan.h"
#include "model/tax/solver/first-table.h"

typedef struct {
  YkDocument *document;
  const YkSheetPlan *plan;
  const char *title, *kind_name;
  const YkBoard *board;
  guint number;           /* in a class set, from 1; otherwise 0 */
  const char *code;       /* of the class set, or NULL */
  const YkScene *picture; /* for a key: of the optimal orders, or NULL */
} YkSheet;

#define YK_KEY_PICTURE_HEIGHT 640

/* The title, what kind of sheet this is, and the board's number. */
void yk_sheet_header(const YkSheet *sheet);

/* The board's cards. With `ending`, the player's are solid and the collector's grey. */
void yk_sheet_board(const YkSheet *sheet, const char *heading, const YkPosition *ending);

/* "chain of 3". The caller frees it. */
char *yk_sheet_chain_name(guint64 prime);

/* Under a separate card 1: the chain that it belongs to. */
void yk_sheet_mark_one(YkScene *scene, YkRect card, const YkBoard *board, guint index);

/* Cards for a cell of about `most` characters; too many are cut short and counted. The caller
 * frees it. */
char *yk_sheet_list(const YkCards *cards, const char *separator, guint most);

/* Each kind of sheet, in its own file. */
void yk_worksheet_add(const YkSheet *sheet);
void yk_cut_outs_add(const YkSheet *sheet);
void yk_key_add(const YkSheet *sheet, const YkSolution *solution, const YkFirstTable *table,
                const YkBudget *budget);

/* The table that heads the keys of a class set: a row for each solution and its first-card table.
 */
void yk_key_add_overview(const YkSheet *sheet, GPtrArray *solutions, GPtrArray *tables);
