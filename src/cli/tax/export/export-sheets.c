#include "cli/tax/export/export-sheets.h"

#include "base/error.h"
#include "base/file.h"
#include "cli/progress.h"
#include "cli/tax/export/export-handout.h"
#include "draw/export.h"
#include "figure/tax/sheets/sheets.h"

#include <math.h>

static YkSheetKind kind_of(const char *word) {
  static const char *const words[YK_SHEET_KINDS] = {"worksheet", "key", "cards"};
  YkSheetKind kind = 0;
  while (kind < YK_SHEET_KINDS && !g_str_equal(word, words[kind]))
    kind++;
  return kind;
}

gboolean yk_export_is_sheet(const char *kind) {
  return kind_of(kind) < YK_SHEET_KINDS || g_str_equal(kind, "plan");
}

gboolean yk_export_sheets(const char *kind, char **arguments, const char *path, GError **error) {
  YkFormat format = YK_FORMAT_PDF;
  if (!yk_format_of_path(path, &format, NULL) || format != YK_FORMAT_PDF)
    return yk_refuse(error, _("Sheets are saved as PDF, so the file’s name must end in .pdf."));
  const gboolean handout = !*arguments && yk_export_is_handout(kind);
  if (*arguments && g_str_equal(kind, "plan"))
    return yk_refuse(error, _("“plan” needs a saved lesson, given with --file."));
  g_autoptr(YkPage) page = handout ? NULL : yk_sheets_option_page(arguments, error);
  if (!handout && !page)
    return FALSE;
  YkBudget budget = yk_budget(INFINITY);
  yk_progress_begin(&budget, _("Making the sheets"));
  g_autoptr(YkDocument) document = handout ? yk_export_handout(kind, &budget, error)
                                           : yk_sheets_new(page, kind_of(kind), &budget, error);
  g_autoptr(GBytes) pdf = document ? yk_document_pdf(document, &budget, error) : NULL;
  yk_progress_end();
  return pdf && yk_file_write(path, pdf, error);
}
