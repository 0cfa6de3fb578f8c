#include "cli/tax/export/export-web.h"

#include "base/error.h"
#include "base/file.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/sheets-option.h"
#include "figure/tax/web/web-page.h"

#include <math.h>

static gboolean read_lesson(YkWebRequest *request, GError **error) {
  request->factors = yk_sheets_option.factors;
  yk_sheets_option.factors = FALSE;
  if (yk_board_sheets_option_given() || yk_board_option.separate_ones)
    return yk_refuse(
        error,
        _("A whole lesson keeps its own boards and questions. Of the options for sheets, it takes only --title and --factors."));
  request->lesson = yk_board_option_lesson(error);
  return request->lesson != NULL;
}

gboolean yk_export_web(char **arguments, gboolean tells_best, const char *path, GError **error) {
  if (!g_regex_match_simple("\\.html?$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return yk_refuse(error, _("The name of a web page must end in .html."));
  const gboolean whole = !*arguments && yk_board_option_all_pages();
  g_autoptr(YkPage) page = whole ? NULL : yk_sheets_option_page(arguments, error);
  YkWebRequest request = {page, .tells_best = tells_best};
  g_autoptr(YkSheetPlan) plan =
      whole && read_lesson(&request, error) ? yk_sheets_option_plan(error) : NULL;
  if (!page && !plan)
    return FALSE;
  request.title = plan && *plan->title ? plan->title : NULL;
  YkBudget budget = yk_budget(INFINITY);
  yk_progress_begin(&budget, _("Making the web page"));
  g_autoptr(GBytes) html = yk_web_page_new(&request, &budget, error);
  yk_progress_end();
  return html && yk_file_write(path, html, error);
}
