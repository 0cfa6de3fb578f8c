/* The views of the Sheets tab of Tax Collector, and the two editors that the first holds. */
#pragma once

#include "model/tax/sheets/sheet-plan.h"
#include "ui/view.h"

G_DECLARE_FINAL_TYPE(YkSheetsView, yk_sheets_view, YK, SHEETS_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkClassSetEditor, yk_class_set_editor, YK, CLASS_SET_EDITOR, YkView)
G_DECLARE_FINAL_TYPE(YkQuestionsEditor, yk_questions_editor, YK, QUESTIONS_EDITOR, YkView)
G_DECLARE_FINAL_TYPE(YkMarkView, yk_mark_view, YK, MARK_VIEW, YkView)

/* Makes `plan` that of the view's page, or says why not. */
gboolean yk_sheets_commit(gpointer view, const YkSheetPlan *plan);
