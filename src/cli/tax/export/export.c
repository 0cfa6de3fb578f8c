#include "draw/export.h"
#include "base/error.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/number-option.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/export/export-sheets.h"
#include "cli/tax/export/export-web.h"
#include "cli/tax/sheets-option.h"
#include "cli/tax/solve/all-sets.h"
#include "cli/tax/solve/budget-option.h"
#include "draw/tax/board-scene.h"
#include "draw/tax/proof/proof-paper.h"
#include "figure/tax/orders/whole-picture.h"

#include <malloc.h>
#include <sys/mman.h>

#define A4_ON_ITS_SIDE 1.7 /* less the title and the legend */

static const char *const pictures[] = {"tree", "map", "before"};

static char *output, *set_text;
static gboolean tell_best;

static gboolean read_set(const YkSolution *solution, guint64 *set, GError **error) {
  mpz_srcptr count = yk_solution_set_count(solution);
  guint64 last = mpz_fits_ulong_p(count) ? mpz_get_ui(count) : G_MAXUINT64;
  return yk_number_option_read("--set", set_text, 1, last, set, error);
}

static gboolean may_fit(const YkSolution *solution, gconstpointer kind, GError **error) {
  return yk_order_picture_may_fit(*(const YkOrderPicture *)kind, solution, error);
}

static YkScene *draw_orders(YkOrderPicture kind, const YkBoard *board, GError **error) {
  YkBudget budget;
  if (!yk_budget_option_read(&budget, error))
    return NULL;
  g_autoptr(YkSolution) solution =
      yk_solve_all_sets(board, &budget, kind == YK_PICTURE_BEFORE ? NULL : may_fit, &kind, error);
  guint64 set = 1;
  if (!solution || !read_set(solution, &set, error))
    return NULL;

  return yk_order_picture_new(kind, solution, set - 1, A4_ON_ITS_SIDE, &budget, error);
}

static YkScene *draw_proof(const YkBoard *board, GError **error) {
  YkBudget budget;
  if (!yk_budget_option_read(&budget, error))
    return NULL;
  g_autoptr(YkPosition) start = yk_position_new(board);
  yk_progress_begin(&budget, _("Looking for a proof…"));
  g_autoptr(YkSolution) solution = yk_solve(start, &budget);
  g_autoptr(YkProofStory) story = yk_proof_story_new(solution, &budget);
  yk_progress_end();
  return yk_proof_picture(story, error);
}

static YkScene *draw(const char *kind, const YkBoard *board, GError **error) {
  if (g_str_equal(kind, "proof"))
    return draw_proof(board, error);
  for (guint i = 0; i < G_N_ELEMENTS(pictures); i++)
    if (g_str_equal(kind, pictures[i]))
      return draw_orders(i, board, error);
  YkPoint room = yk_picture_room(A4_ON_ITS_SIDE);
  return yk_board_scene(board, (YkRect){0, 0, room.x, room.y}, (YkBoardLook){0});
}

static gboolean is_picture(const char *kind) {
  for (guint i = 0; i < G_N_ELEMENTS(pictures); i++)
    if (g_str_equal(kind, pictures[i]))
      return TRUE;
  return g_str_equal(kind, "board") || g_str_equal(kind, "proof");
}

static gboolean export_picture(const char *kind, char **arguments, GError **error) {
  YkFormat format = YK_FORMAT_PDF;
  if (!yk_format_of_path(output, &format, error))
    return FALSE;
  g_autoptr(YkBoard) board = yk_board_option_read(arguments, error);
  g_autoptr(YkScene) scene = board ? draw(kind, board, error) : NULL;
  g_autoptr(GBytes) bytes = scene ? yk_export(scene, format, error) : NULL;
  return bytes && yk_file_write(output, bytes, error);
}

/* cairo copies the whole of a Korean font, 16 MB, twice for each face in a PDF. Getting that memory
 * afresh each time, page by page, would be a third of a worksheet's time. So the heap keeps what is
 * freed, and its next stretch is in huge pages. */
static void prepare_heap(void) {
#ifdef __GLIBC__
  const gsize huge_page = 2 << 20, stretch = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  void *next = g_aligned_alloc(1, stretch, huge_page);
  (void)madvise(next, stretch, MADV_HUGEPAGE);
  g_aligned_free(next);
#endif
}

static gboolean run(char **arguments, GError **error) {
  const char *kind = arguments[0] ? arguments[0] : "";
  const gboolean web = g_str_equal(kind, "web"), sheets = web || yk_export_is_sheet(kind);
  if (!sheets && !is_picture(kind))
    return yk_refuse(error, _("Begin with what to export: %s."),
                     "board, tree, map, before, proof, worksheet, key, cards, plan, web");
  if (!output)
    return yk_refuse(error, _("Name the file to write with -o."));
  if (set_text && !g_str_equal(kind, "before"))
    return yk_refuse(error, _("Only “before” takes --set."));
  if (!sheets && yk_sheets_option_given())
    return yk_refuse(error,
                     _("Only “worksheet”, “key”, “cards” and “web” take the options for sheets."));
  if (tell_best && !web)
    return yk_refuse(error, _("Only “web” takes --tell-best."));
  prepare_heap();
  if (web      ? !yk_export_web(arguments + 1, tell_best, output, error)
      : sheets ? !yk_export_sheets(kind, arguments + 1, output, error)
               : !export_picture(kind, arguments + 1, error))
    return FALSE;
  yk_output_file(output);
  return TRUE;
}

static const GOptionEntry options[] = {
    YK_BOARD_OPTION_ENTRIES,
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), N_("FILE")},
    {"set", 0, 0, G_OPTION_ARG_FILENAME, &set_text,
     N_("Before: which optimal set to draw; the first unless given"), "N"},
    YK_BUDGET_OPTION_ENTRIES,
    YK_CLASS_SET_OPTION_ENTRIES,
    YK_SHEETS_OPTION_ENTRIES,
    {"tell-best", 0, 0, G_OPTION_ARG_NONE, &tell_best,
     N_("Web: say when a pupil reaches the best total")},
    {NULL},
};

const YkCommand yk_export_command = {
    .name = "export",
    .arguments = N_("KIND BOARD"),
    .summary = N_("Write a picture of a board or its optimal orders, or sheets for a class"),
    .examples = "yaksu-cli export tree 1-12 -o tree.png\n"
                "yaksu-cli export map 1-30 -o map.pdf\n"
                "yaksu-cli export before 1-100 -o before.svg --language ko\n"
                "yaksu-cli export worksheet \"1 2 4 8 5 25\" -o sheet.pdf\n"
                "yaksu-cli export key --class-set 30 --seed 7 -o keys.pdf\n"
                "yaksu-cli export worksheet --file lesson.yaksu --page all -o handout.pdf\n"
                "yaksu-cli export web --class-set 30 --tell-best -o game.html\n"
                "yaksu-cli export plan --file lesson.yaksu -o plan.pdf",
    .options = options,
    .run = run,
};
