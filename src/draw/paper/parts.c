#include "draw/paper/parts.h"

#include "base/language.h"

#define BADGE_WIDTH 92

void yk_paper_header(YkDocument *document, const char *kind, const char *title, const char *badge) {
  YkScene *scene = yk_document_scene(document);
  YkRect rest = yk_document_rest(document);
  double width = rest.width - (badge ? BADGE_WIDTH + 12 : 0);
  YkFont font = {24, .align = YK_ALIGN_LEFT, .bold = TRUE};
  font.size = yk_text_width(font, title) > width ? 17 : font.size;
  yk_scene_text(scene, (YkRect){rest.x, rest.y, width, 18},
                (YkFont){13, YK_INK(MUTED), YK_ALIGN_LEFT}, kind);
  double height =
      18 + yk_scene_paragraph(scene, (YkPoint){rest.x, rest.y + 18}, width, font, title);
  if (badge) {
    YkRect box = {rest.x + rest.width - BADGE_WIDTH, rest.y + 4, BADGE_WIDTH, 38};
    yk_scene_box(scene, box, 8, (YkPen){.stroke = YK_INK(TEXT)});
    yk_scene_text(scene, yk_rect_inset(box, 7), (YkFont){18, .bold = TRUE}, badge);
  }
  height = MAX(height, 46) + 4;
  yk_document_take(document, height);
  yk_scene_line(scene, (YkPoint){rest.x, rest.y + height},
                (YkPoint){rest.x + rest.width, rest.y + height}, (YkPen){.stroke = YK_INK(TEXT)});
}

void yk_paper_name_line(YkDocument *document) {
  const struct {
    const char *label;
    double blank;
  } fields[] = {{C_("worksheet", "Name"), 150},
                {C_("worksheet", "No."), 44},
                {C_("worksheet", "Class"), 44},
                {C_("worksheet", "Grade"), 44}};
  YkRect row = yk_document_take(document, 38);
  YkScene *scene = yk_document_scene(document);
  double x = row.x + row.width, base = row.y + row.height - 3;
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    yk_scene_line(scene, (YkPoint){x - fields[i].blank, base}, (YkPoint){x, base},
                  (YkPen){.stroke = YK_INK(MUTED), .width = 0.7});
    double width = yk_text_width(YK_SHEET_TEXT, fields[i].label) + 6;
    x -= fields[i].blank + width;
    yk_scene_text(scene, (YkRect){x, base - 19, width, 20}, YK_SHEET_TEXT, fields[i].label);
    x -= 16;
  }
}

void yk_paper_heading(YkDocument *document, const char *text, double following) {
  yk_document_need(document, YK_SHEET_HEADING + following);
  yk_document_skip(document, 9);
  YkRect box = yk_document_take(document, YK_SHEET_HEADING - 9);
  yk_scene_text(yk_document_scene(document), box,
                (YkFont){15, .align = YK_ALIGN_LEFT, .bold = TRUE}, text);
}

double yk_paper_numbered_height(const YkDocument *document, const char *text) {
  return yk_text_height(YK_SHEET_TEXT, text, yk_document_rest(document).width - YK_SHEET_INDENT);
}

YkRect yk_paper_numbered(YkDocument *document, guint number, const char *text, double below) {
  YkRect box = yk_document_take(document, yk_paper_numbered_height(document, text) + below);
  YkScene *scene = yk_document_scene(document);
  g_autofree char *mark = g_strdup_printf("%u.", number);
  yk_scene_paragraph(scene, (YkPoint){box.x, box.y}, YK_SHEET_INDENT, YK_SHEET_TEXT, mark);
  yk_scene_paragraph(scene, (YkPoint){box.x + YK_SHEET_INDENT, box.y}, box.width - YK_SHEET_INDENT,
                     YK_SHEET_TEXT, text);
  return box;
}

void yk_paper_writing_lines(YkDocument *document, YkRect box, double height) {
  const int lines = (int)((height - 6) / YK_WRITING_LINE);
  for (int line = 0; line < lines; line++) {
    const double y = box.y + box.height - 6 - line * (height - 6) / lines;
    yk_scene_line(yk_document_scene(document), (YkPoint){box.x + YK_SHEET_INDENT, y},
                  (YkPoint){box.x + box.width, y}, (YkPen){.stroke = YK_INK(LINE), .width = 0.7});
  }
}
