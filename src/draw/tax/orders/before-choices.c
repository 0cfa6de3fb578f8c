#include "draw/tax/orders/before-choices.h"

#include "draw/stage.h"
#include "model/tax/pictures/words.h"

#include <math.h>

#define FRAME 10
#define DIAMOND 8
#define INDENT 24
#define COLUMN_GAP 20

static const YkFont font = {21, .align = YK_ALIGN_LEFT};

void yk_diamond_draw(YkScene *scene, YkPoint centre) {
  YkPoint corners[] = {{centre.x, centre.y - DIAMOND},
                       {centre.x + DIAMOND, centre.y},
                       {centre.x, centre.y + DIAMOND},
                       {centre.x - DIAMOND, centre.y}};
  yk_scene_polyline(scene, corners, G_N_ELEMENTS(corners),
                    (YkPen){YK_INK(GOLD), YK_INK(SURFACE), 1});
}

YkChoiceTexts yk_choice_texts(const YkBefore *before, double widest) {
  YkChoiceTexts texts = {g_ptr_array_new_with_free_func(g_free), 0,
                         g_new(double, before->choices->len)};
  for (guint i = 0; i < before->choices->len; i++) {
    char *sentence =
        yk_before_choice_sentence(before, &g_array_index(before->choices, YkBeforeChoice, i));
    g_ptr_array_add(texts.sentences, sentence);
    texts.width = fmax(texts.width, fmin(yk_text_width(font, sentence) + 2, widest));
    texts.heights[i] = yk_text_height(font, sentence, widest);
  }
  return texts;
}

void yk_choice_texts_clear(YkChoiceTexts *texts) {
  g_ptr_array_unref(texts->sentences);
  g_free(texts->heights);
}

/* The place of sentence `index`, from that of the one before. */
static YkRect next_box(const YkChoiceTexts *texts, guint columns, guint index, YkRect last) {
  const guint rows = (texts->sentences->len + columns - 1) / columns, column = index / rows;
  return (YkRect){FRAME + INDENT + column * (texts->width + INDENT + COLUMN_GAP),
                  index % rows ? last.y + last.height + 2 : FRAME, texts->width,
                  texts->heights[index]};
}

YkPoint yk_choices_size(const YkChoiceTexts *texts, guint columns) {
  YkRect box = {0}, all = {0};
  for (guint i = 0; i < texts->sentences->len; i++) {
    box = next_box(texts, columns, i, box);
    all = yk_rect_union(all, box);
  }
  return (YkPoint){all.x + all.width + FRAME, all.y + all.height + FRAME};
}

void yk_choices_draw(YkScene *scene, YkPoint corner, const YkChoiceTexts *texts, guint columns,
                     const YkBefore *before, const guint8 *made) {
  const YkPoint size = yk_choices_size(texts, columns);
  yk_scene_box(scene, (YkRect){corner.x, corner.y, size.x, size.y}, 12,
               (YkPen){{YK_COLOUR_GOLD, .fade = 92}});
  YkRect box = {0};
  for (guint i = 0; i < texts->sentences->len; i++) {
    box = next_box(texts, columns, i, box);
    const YkPoint at = {corner.x + box.x, corner.y + box.y};
    const YkPoint mark = {at.x - INDENT + DIAMOND, at.y + font.size * 0.72};
    if (made[g_array_index(before->choices, YkBeforeChoice, i).pick])
      yk_stage_verdict(scene, mark, DIAMOND + 1, TRUE);
    else
      yk_diamond_draw(scene, mark);
    yk_stage_paragraph(scene, at, box.width, font, texts->sentences->pdata[i]);
  }
}
