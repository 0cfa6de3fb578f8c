/* Tax Collector on paper, for a page's board or for its class set. */
#pragma once

#include "draw/paper/document.h"
#include "model/tax/sheets/sheet-plan.h"

typedef enum {
  YK_SHEET_WORKSHEET,
  YK_SHEET_KEY,
  YK_SHEET_CARDS,
  YK_SHEET_KINDS,
} YkSheetKind;

/* Translated. */
const char *yk_sheet_kind_name(YkSheetKind kind);

YkPaper yk_sheets_paper(const YkSheetPlan *plan);

/* The sheets that the page's plan (sheet-plan.h) asks for. NULL, with the reason, for an empty
 * board, if the finder fails, or once the budget is spent between two boards. A key marks whatever
 * the budget left unproven. Run it on a worker. */
YkDocument *yk_sheets_new(const YkPage *page, YkSheetKind kind, const YkBudget *budget,
                          GError **error);
