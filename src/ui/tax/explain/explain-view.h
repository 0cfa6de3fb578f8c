/* The Explain tab of a Tax Collector page. yk_view_show_tab() may send it the name of a section:
 * "table", "why", "strategies", "rules" or "review". */
#pragma once

#include "ui/view.h"

#define YK_TYPE_EXPLAIN_VIEW (yk_explain_view_get_type())
G_DECLARE_FINAL_TYPE(YkExplainView, yk_explain_view, YK, EXPLAIN_VIEW, YkView)
