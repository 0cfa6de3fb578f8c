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
  if (request->title && g_utf8_strlen(request->title, -1) > YK_MAX_NAME)
    return yk_refuse(error, _("The title is longer than the limit of %d characters."), YK_MAX_NAME);
  request->lesson = yk_board_option_lesson(error);
  return request->lesson != NULL;
}

gboolean yk_export_web(char **arguments, gboolean tells_best, const char *path, GError **error) {
  if (!g_regex_match_simple("\\.html?$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return yk_refuse(error, _("The name of a web page must end in .html."));
  const gboolean whole =
      !*arguments && yk_board_option.file && g_strcmp0(yk_board_option.page, "all") == 0;
  g_autofree char *title =
      whole && yk_sheets_option.title ? g_utf8_make_valid(yk_sheets_option.title, -1) : NULL;
  g_autoptr(YkPage) page = whole ? NULL : yk_sheets_option_page(arguments, error);
  YkWebRequest request = {page, .title = title, .tells_best = tells_best};
  if (whole ? !read_lesson(&request, error) : !page)
    return FALSE;
  YkBudget budget = yk_budget(INFINITY);
  yk_progress_begin(&budget, _("Making the web page"));
  g_autoptr(GBytes) html = yk_web_page_new(&request, &budget, error);
  yk_progress_end();
  return html && yk_file_write(path, html, error);
}
