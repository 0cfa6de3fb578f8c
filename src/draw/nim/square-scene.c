/* The square test for Fibonacci numbers, with its working. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/blank.h"
#include "draw/nim/scenes.h"

enum { LONGEST = 24, KEPT = 8 };

/* Every digit of a number that a class can read; the two ends of a longer one. */
static char *short_text(const mpz_t number, gsize *length) {
  g_autofree char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(number, 10) + 2), 10, number);
  *length = strlen(digits);
  if (*length > LONGEST)
    return g_strdup_printf("%.*s…%s", KEPT, digits, digits + *length - KEPT);
  return mpz_sgn(number) < 0 ? g_strconcat("−", digits + 1, NULL) : g_steal_pointer(&digits);
}

static void draw_length(YkScene *scene, YkRect row, gsize length) {
  g_autofree char *text = g_strdup_printf(_("%s digits"), yk_digits(length).text);
  if (length > LONGEST)
    yk_scene_label(scene, row, (YkFont){14, YK_INK(MUTED), .minor = TRUE}, text);
}

static char *root_text(const YkSquareCheck *check, const char *value) {
  gsize length = 0;
  g_autofree char *root = short_text(check->root, &length);
  if (check->is_square)
    return g_strdup_printf("= %s²", root);
  if (mpz_sgn(check->value) < 0)
    return g_strdup("< 0");
  mpz_t next;
  mpz_init(next);
  mpz_add_ui(next, check->root, 1);
  g_autofree char *above = short_text(next, &length);
  mpz_clear(next);
  if (length > 6)
    return g_strdup_printf(_("between %1$s² and %2$s²"), root, above);
  return g_strdup_printf("%s² < %s < %s²", root, value, above);
}

static void draw_check(YkScene *scene, YkRect panel, const char *number, const char *sign,
                       const YkSquareCheck *check, gboolean revealed, gboolean paper) {
  gsize length = 0;
  const YkInk ink = check->is_square ? YK_INK(GOOD) : YK_INK(MUTED);
  g_autofree char *value = short_text(check->value, &length), *root = root_text(check, value);
  g_autofree char *sum = g_strdup_printf("5 × %s² %s 4", strlen(number) > 12 ? "N" : number, sign);
  g_autofree char *result = g_strdup_printf("= %s", value);
  yk_scene_box(scene, yk_rect_inset(panel, 1.5), 16,
               revealed && check->is_square ? (YkPen){yk_ink_pale(ink), ink, 3}
                                            : (YkPen){YK_INK(PANEL)});
  panel = yk_rect_around(yk_rect_centre(panel), panel.width - 32, 224);
  yk_scene_label(scene, yk_cut_top(&panel, 44, 0), (YkFont){30}, sum);
  if (!revealed) {
    yk_blank_draw(scene, yk_rect_inset(panel, 10), paper);
    return;
  }
  yk_scene_label(scene, yk_cut_top(&panel, 44, 0), (YkFont){34, .bold = TRUE}, result);
  draw_length(scene, yk_cut_top(&panel, length > LONGEST ? 16 : 0, 0), length);
  yk_scene_label(scene, yk_cut_top(&panel, 44, 0),
                 (YkFont){check->is_square ? 34 : 24, ink, .bold = check->is_square}, root);
  yk_scene_label(scene, yk_cut_bottom(&panel, 28, 0), (YkFont){18, ink, .bold = TRUE},
                 check->is_square ? _("a square") : _("not a square"));
  yk_stage_verdict(scene, yk_rect_centre(yk_cut_bottom(&panel, 40, 0)), 16, check->is_square);
}

YkScene *yk_square_test_scene(YkRect room, const YkFibonacciTest *test, guint revealed,
                              gboolean asked, gboolean paper) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("The square test")), &area);
  gsize length = 0;
  g_autofree char *number = short_text(test->number, &length);
  g_autofree char *headline = g_strdup_printf("N = %s", number);
  g_autofree char *verdict = yk_fibonacci_test_verdict(test);
  const gboolean judged = revealed >= YK_SQUARE_TEST_ANSWERS;
  const YkInk ink = test->is_fibonacci ? YK_INK(GOOD) : YK_INK(BAD);
  area = yk_rect_around(yk_rect_centre(area), area.width, MIN(area.height, 460));
  yk_scene_label(scene, yk_cut_top(&area, 44, 0), (YkFont){34, .bold = TRUE}, headline);
  draw_length(scene, yk_cut_top(&area, length > LONGEST ? 18 : 0, 0), length);
  yk_scene_label(scene, yk_cut_top(&area, 26, 12), (YkFont){17, YK_INK(MUTED)},
                 _("N is a Fibonacci number exactly when 5N² + 4 or 5N² − 4 is a square."));
  yk_scene_label(scene, yk_cut_bottom(&area, 48, 10),
                 (YkFont){26, judged ? ink : YK_INK(TEXT), .bold = TRUE},
                 judged  ? verdict
                 : asked ? ""
                         : _("Is N a Fibonacci number?"));
  draw_check(scene, yk_cut_left(&area, area.width / 2 - 7, 14), number, "+", &test->plus,
             revealed >= 1, paper);
  draw_check(scene, area, number, "−", &test->minus, revealed >= 2, paper);
  return scene;
}
