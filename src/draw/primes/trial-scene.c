/* Trial division: the two ways racing, the divisors tried, and the pairs that explain the short
 * way. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/primes/scenes.h"

enum { MOST_PAIRS = 7 };

static char *headline_text(const YkTrial *trial, guint64 divisions) {
  const guint64 n = trial->number, divisor = divisions + 1;
  if (divisions == 0)
    return g_strdup_printf(_("Is the number %s prime?"), yk_digits(n).text);
  return g_strdup_printf(_("%1$s ÷ %2$s = %3$s, remainder %4$s"), yk_digits(n).text,
                         yk_digits(divisor).text, yk_digits(n / divisor).text,
                         yk_digits(n % divisor).text);
}

typedef struct {
  const char *name;
  guint64 last;   /* the last divisor that it would try */
  guint64 needed; /* the divisions that it really takes */
  YkInk ink;
} Way;

/* Both bars have one scale, so their lengths show the work saved. */
static void draw_way(YkScene *scene, YkRect row, const YkTrial *trial, guint64 divisions, Way way) {
  const guint64 done = MIN(divisions, way.needed), most = MAX(way.last, 1) - 1;
  const YkTrialVerdict verdict = yk_trial_verdict(trial, way.needed, done);
  const char *const verdicts[] = {"", _("Prime"), _("Composite"), ""};
  g_autofree char *count =
      g_strdup_printf(ngettext("%1$s of %2$s division", "%1$s of %2$s divisions", MIN(most, 2)),
                      yk_digits(done).text, yk_digits(most).text);
  g_autofree char *label = g_strjoin(" ", way.name, count, verdicts[verdict], NULL);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = row, .label = g_strchomp(label)});
  yk_scene_text(scene, yk_cut_left(&row, 118, 6), (YkFont){17, way.ink, YK_ALIGN_LEFT, TRUE},
                way.name);
  const YkRect badge = yk_cut_right(&row, 104, 10);
  yk_scene_text(scene, yk_cut_right(&row, trial->number > 99999 ? 300 : 160, 10),
                (YkFont){16, .align = YK_ALIGN_RIGHT}, count);
  YkRect bar = {row.x, row.y + 6,
                MAX(row.width * (double)most / (double)(MAX(trial->number, 3) - 2), 4),
                row.height - 12};
  yk_scene_box(scene, bar, 2, (YkPen){yk_ink_pale(way.ink), way.ink, 1});
  bar.width *= (double)done / (double)MAX(most, 1);
  if (done > 0)
    yk_scene_box(scene, bar, MIN(2, bar.width / 2), (YkPen){way.ink});
  if (*verdicts[verdict]) {
    yk_scene_box(scene, badge, 8, (YkPen){trial->divisor ? YK_INK(BAD) : YK_INK(GOOD)});
    yk_scene_text(scene, yk_rect_narrow(badge, 6), (YkFont){17, YK_INK(SURFACE), .bold = TRUE},
                  verdicts[verdict]);
  }
  yk_scene_end(scene);
}

static void draw_candidate(YkScene *scene, YkRect box, const YkTrial *trial, guint64 divisor,
                           guint64 latest) {
  const gboolean is_short = divisor <= trial->root, tried = divisor <= latest;
  const YkInk ink = tried && divisor == trial->divisor ? YK_INK(BAD)
                    : is_short                         ? YK_INK(ACCENT)
                                                       : YK_INK(RIVAL);
  YkPen pen = {tried ? yk_ink_pale(ink) : YK_INK(SURFACE), is_short ? ink : YK_INK(LINE),
               is_short ? 2 : 0.8};
  YkFont font = {box.height * 0.48,
                 tried      ? ink
                 : is_short ? YK_INK(TEXT)
                            : YK_INK(MUTED),
                 .bold = is_short};
  if (divisor == latest) {
    pen.fill = ink;
    font.ink = YK_INK(SURFACE);
  }
  g_autofree char *label = g_strdup_printf(_("Divide by %s"), yk_digits(divisor).text);
  yk_scene_begin(scene, (YkItem){divisor, YK_ROLE_TOGGLE, box, label, .on = tried});
  yk_scene_box(scene, box, box.height * 0.18, pen);
  yk_scene_printf(scene, yk_rect_narrow(box, 3), font, "%" G_GUINT64_FORMAT, divisor);
  if (divisor < latest)
    yk_scene_line(scene, (YkPoint){box.x + 5, box.y + box.height - 5},
                  (YkPoint){box.x + box.width - 5, box.y + 5},
                  (YkPen){.stroke = yk_ink_faded(ink, 50), .width = 1.2});
  yk_scene_end(scene);
}

/* The page of candidates that holds the latest. */
static void draw_candidates(YkScene *scene, YkRect area, const YkTrial *trial, guint64 latest) {
  const guint page = latest < 900 ? 100 : latest < 10000000 ? 50 : 20;
  const guint64 first = 2 + (MAX(latest, 2) - 2) / page * page;
  const guint count = (guint)MIN(page, trial->number - first);
  const double shape = page == 100 ? 1.15 : page == 50 ? 2.4 : 5.5;
  YkGrid grid = yk_grid_fit(yk_rect_inset(area, 1), count, (YkPoint){52 * shape, 52}, 6);
  for (guint i = 0; i < count; i++)
    draw_candidate(scene, yk_grid_cell(&grid, i), trial, first + i, latest);
}

/* The divisor 0 stands for those left out. */
static void draw_end(YkScene *scene, YkPoint at, double pitch, guint64 divisor, YkInk ink) {
  yk_scene_ellipse(scene, yk_rect_around(at, 8, 8), (YkPen){ink});
  yk_scene_text(scene, yk_rect_around((YkPoint){at.x, at.y + 16}, pitch - 4, 20),
                (YkFont){18, ink, .bold = TRUE}, divisor ? yk_digits(divisor).text : "…");
}

/* The tenth is cut short, not rounded, so that it never seems to reach the next whole number. */
static char *root_text(const YkTrial *trial) {
  const guint64 root = trial->root, excess = trial->number - root * root;
  guint64 tenth = 9;
  while (20 * root * tenth + tenth * tenth > 100 * excess)
    tenth--;
  if (excess == 0)
    return g_strdup_printf("√n = %" G_GUINT64_FORMAT, root);
  return g_strdup_printf("√n = %" G_GUINT64_FORMAT ".%u…", root, (guint)tenth);
}

/* Arches join the divisors whose product is n, and every one of them spans √n. Of too many, the
 * outermost and those nearest to √n are drawn. */
static void draw_pairs(YkScene *scene, YkRect area, const YkTrial *trial) {
  const guint64 n = trial->number;
  g_autoptr(YkCards) divisors = yk_divisors(n);
  g_autofree char *root = root_text(trial);
  const guint all = divisors->len / 2, slots = MIN(all, n > 999999 ? 3 : n > 999 ? 5 : MOST_PAIRS);
  yk_scene_text(scene, yk_cut_top(&area, 14, 6), (YkFont){16, .bold = TRUE}, root);
  const double pitch = area.width / (2 * slots + 1), middle = area.x + area.width / 2;
  const double ground = area.y + area.height - 24, rise = (ground - area.y - 6) / slots;
  yk_scene_line(scene, (YkPoint){area.x, ground}, (YkPoint){area.x + area.width, ground},
                (YkPen){.stroke = YK_INK(LINE)});
  yk_scene_line(scene, (YkPoint){middle, area.y}, (YkPoint){middle, ground},
                (YkPen){.stroke = YK_INK(TEXT), .dashed = TRUE});
  if (divisors->len % 2 == 1)
    draw_end(scene, (YkPoint){middle, ground}, pitch, trial->root, YK_INK(ACCENT));
  for (guint i = 0; i < slots; i++) {
    const double reach = pitch * (slots - i);
    const YkPoint left = {middle - reach, ground}, right = {middle + reach, ground};
    const guint64 divisor = i == 0 ? 1 : yk_cards_at(divisors, all - slots + i);
    const gboolean is_gap = i == 1 && slots < all;
    yk_stage_arch(scene, left, right, rise * (slots - i),
                  (YkPen){.stroke = YK_INK(MUTED), .dashed = is_gap});
    draw_end(scene, left, pitch, is_gap ? 0 : divisor, YK_INK(ACCENT));
    draw_end(scene, right, pitch, is_gap ? 0 : n / divisor, YK_INK(RIVAL));
  }
}

static const char *reason_text(const YkTrial *trial) {
  if (trial->divisor == 0)
    return _(
        "Divisors come in pairs, and one of each pair is at most √n. Only 1 was found there, so "
        "only n lies beyond: there is no need to go on.");
  if (trial->divisor * trial->divisor == trial->number)
    return _(
        "Here √n is its own partner, and the only divisor that gives n away. So the root itself "
        "must be tried.");
  return _(
      "Divisors come in pairs, and one of each pair is at most √n. So a composite number always "
      "shows itself by then.");
}

static void draw_reason(YkScene *scene, YkRect panel, const YkTrial *trial, gboolean known) {
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 12);
  if (!known) {
    yk_stage_caption(
        scene, panel, (YkFont){18, YK_INK(MUTED)},
        _("Divide by 2, 3, 4 and so on, until one leaves no remainder. How far must we go?"));
    return;
  }
  yk_stage_caption(scene, yk_cut_right(&panel, panel.width * 0.36, 16),
                   (YkFont){16, .align = YK_ALIGN_LEFT}, reason_text(trial));
  draw_pairs(scene, panel, trial);
}

YkScene *yk_trial_scene(YkRect room, const YkTrial *trial, guint64 divisions) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Trial division")), &area);
  if (trial->number < 2) {
    yk_scene_label(scene, area, (YkFont){30, .bold = TRUE},
                   trial->number ? _("1 is neither prime nor composite")
                                 : _("0 is neither prime nor composite"));
    return scene;
  }
  g_autofree char *headline = headline_text(trial, divisions);
  yk_scene_label(scene, yk_cut_top(&area, 42, 6), (YkFont){30, .bold = TRUE}, headline);
  draw_way(scene, yk_cut_top(&area, 28, 4), trial, divisions,
           (Way){_("Up to n − 1"), trial->number - 1, trial->long_way, YK_INK(RIVAL)});
  draw_way(scene, yk_cut_top(&area, 28, 8), trial, divisions,
           (Way){_("Up to √n"), trial->root, trial->short_way, YK_INK(ACCENT)});
  draw_reason(scene, yk_cut_bottom(&area, area.height * 0.42, 10), trial,
              divisions >= trial->short_way);
  if (trial->number == 2)
    yk_scene_label(scene, area, (YkFont){18, YK_INK(MUTED)},
                   _("There is no number between 1 and 2 to divide by."));
  else
    draw_candidates(scene, area, trial, divisions + 1);
  return scene;
}
