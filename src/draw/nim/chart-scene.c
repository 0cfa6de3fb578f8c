/* The chart of who wins each starting pile, whose cards a class opens one by one. */
#include "base/language.h"
#include "draw/nim/scenes.h"

static void draw_closed(YkScene *scene, YkRect box, guint pile) {
  g_autofree char *label = g_strdup_printf(_("Pile %u, closed"), pile);
  yk_scene_begin(scene, (YkItem){pile, YK_ROLE_TOGGLE, box, label});
  yk_scene_box(scene, box, box.height * 0.14, (YkPen){YK_INK(SURFACE), YK_INK(LINE)});
  const double height = box.height;
  yk_scene_printf(scene, yk_cut_top(&box, height * 0.54, -height * 0.08),
                  (YkFont){height * 0.39, .bold = TRUE}, "%u", pile);
  yk_scene_text(scene, box, (YkFont){height * 0.28, YK_INK(LINE), .bold = TRUE}, "?");
  yk_scene_end(scene);
}

/* The second player's wins are solid, so that the pattern stands out in greyscale too. */
static void draw_opened(YkScene *scene, YkRect box, guint pile) {
  const gboolean first_wins = yk_nim_wins(yk_nim_opening(pile));
  const YkInk ink = yk_nim_ink(first_wins ? 0 : 1), text = first_wins ? ink : YK_INK(SURFACE);
  const char *winner = first_wins ? _("A wins") : _("B wins");
  g_autofree char *label = g_strdup_printf(_("Pile %1$u: %2$s"), pile, winner);
  g_autofree char *takes = yk_nim_takes_text(yk_nim_opening(pile), 5);
  g_autofree char *how = g_strdup_printf(C_("chart", "take %s"), takes);
  const double height = box.height;
  yk_scene_begin(scene, (YkItem){pile, YK_ROLE_TOGGLE, box, label, .on = TRUE});
  yk_scene_box(scene, box, height * 0.14, (YkPen){first_wins ? yk_ink_pale(ink) : ink, ink});
  box = yk_rect_narrow(box, height * 0.06);
  yk_scene_printf(scene, yk_cut_top(&box, height * 0.54, -height * 0.04),
                  (YkFont){height * 0.39, first_wins ? YK_INK(TEXT) : text, .bold = TRUE}, "%u",
                  pile);
  const gboolean detailed = first_wins && height >= 60;
  yk_scene_text(scene, yk_cut_top(&box, height * (detailed ? 0.22 : 0.4), 0),
                (YkFont){height * (detailed ? 0.2 : 0.25), text, .bold = TRUE}, winner);
  if (detailed)
    yk_scene_text(scene, yk_cut_top(&box, height * 0.22, 0), (YkFont){height * 0.16, YK_INK(MUTED)},
                  how);
  yk_scene_end(scene);
}

YkScene *yk_nim_chart_scene(YkRect room, const YkNimGame *game) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Who wins each pile")), &area);
  yk_scene_label(scene, yk_cut_top(&area, 40, 10), (YkFont){24, .bold = TRUE},
                 _("A moves first. Who wins if nobody makes a mistake?"));
  const YkRect foot = yk_cut_bottom(&area, 40, 10);
  g_autoptr(YkCards) found = yk_cards_new();
  YkGrid grid = yk_grid_fit(yk_rect_inset(area, 1), game->chart - 1, (YkPoint){120, 120}, 12);
  for (guint pile = 2; pile <= game->chart; pile++) {
    const gboolean is_open = yk_cards_find(game->opened, pile) >= 0;
    (is_open ? draw_opened : draw_closed)(scene, yk_grid_cell(&grid, pile - 2), pile);
    if (is_open && !yk_nim_wins(yk_nim_opening(pile)))
      yk_cards_add(found, pile);
  }
  g_autofree char *piles = yk_cards_join(found, ", ");
  g_autofree char *findings = g_strdup_printf(_("Piles that B wins: %s"), found->len ? piles : "?");
  yk_scene_label(scene, foot, (YkFont){24, yk_nim_ink(1), .bold = TRUE}, findings);
  return scene;
}
