#include "ui/help/markdown.h"

#define PICTURE_WIDTH 620

typedef struct {
  GtkBox *box;
  char *folder;
  char **line; /* the next to read */
} Reader;

/* The resource that `target` names, or NULL. */
static char *resolve(const Reader *reader, const char *target) {
  g_autofree char *file = g_strndup(target, strcspn(target, "#"));
  g_autofree char *path = g_canonicalize_filename(file, reader->folder);
  return g_resources_get_info(path, 0, NULL, NULL, NULL) ? g_steal_pointer(&path) : NULL;
}

static char *to_markup(const Reader *reader, const char *escaped);

static gboolean replace_span(const GMatchInfo *match, GString *markup, gpointer reader) {
  g_autofree char *whole = g_match_info_fetch(match, 0), *text = g_match_info_fetch(match, 1);
  g_autofree char *target = g_match_info_fetch(match, 2);
  g_autofree char *inner = *whole == '`' ? g_strdup(text) : to_markup(reader, text);
  g_autofree char *path = *whole == '[' ? resolve(reader, target) : NULL;
  const char *tag = *whole == '`' ? "tt" : whole[1] == '*' ? "b" : "i";
  if (path)
    g_string_append_printf(markup, "<a href=\"%s\">%s</a>", path, inner);
  else if (*whole == '[')
    g_string_append(markup, inner);
  else
    g_string_append_printf(markup, "<%s>%s</%s>", tag, inner, tag);
  return FALSE;
}

static char *to_markup(const Reader *reader, const char *escaped) {
  static GRegex *spans;
  if (!spans)
    spans = g_regex_new("(?|`(.+?)`|\\*\\*(.+?)\\*\\*|\\*(\\S.*?)\\*|\\[([^]]+)]\\((\\S+?)\\))", 0,
                        0, NULL);
  return g_regex_replace_eval(spans, escaped, -1, 0, 0, replace_span, (gpointer)reader, NULL);
}

static gboolean on_link(GtkWidget *label, const char *path) {
  return gtk_widget_activate_action(label, "guide.open", "s", path);
}

static GtkWidget *new_text(const Reader *reader, const char *text, const char *style) {
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_autofree char *markup = to_markup(reader, escaped);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap", TRUE, "wrap-mode",
                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  if (style)
    gtk_widget_add_css_class(label, style);
  g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
  return label;
}

/* How long the "- " or "12. " is that begins an item of a list, or 0. */
static gsize marker_length(const char *line) {
  const gsize digits = strspn(line, "0123456789");
  return g_str_has_prefix(line + digits, digits ? ". " : "- ") ? digits + 2 : 0;
}

static const char *unindented(const char *line) {
  return line + strspn(line, " ");
}

/* The line, after `skip` bytes, and those that go on from it. */
static char *take_paragraph(Reader *reader, gsize skip) {
  GString *text = g_string_new(unindented(*reader->line++) + skip);
  for (const char *next; *reader->line && *(next = unindented(*reader->line)) &&
                         !marker_length(next) && !g_str_has_prefix(next, "```");
       reader->line++)
    g_string_append_printf(text, " %s", next);
  return g_string_free(text, FALSE);
}

static GtkWidget *take_item(Reader *reader) {
  const char *line = unindented(*reader->line);
  g_autofree char *marker = *line == '-' ? g_strdup("•") : g_strndup(line, marker_length(line) - 1);
  GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start",
                                line == *reader->line ? 4 : 28, NULL);
  g_autofree char *text = take_paragraph(reader, marker_length(line));
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", marker, "yalign", 0.0,
                                            "xalign", 1.0, "width-chars", 2, NULL));
  gtk_box_append(GTK_BOX(row), new_text(reader, text, NULL));
  return row;
}

static GtkWidget *take_code(Reader *reader) {
  g_autoptr(GString) code = g_string_new(NULL);
  for (reader->line++; *reader->line && !strstr(*reader->line, "```"); reader->line++)
    g_string_append_printf(code, code->len ? "\n%s" : "%s", unindented(*reader->line));
  reader->line += *reader->line != NULL;
  return g_object_new(GTK_TYPE_LABEL, "label", code->str, "selectable", TRUE, "wrap", TRUE,
                      "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                      (const char *[]){"code", "monospace", NULL}, NULL);
}

static GtkWidget *take_table(Reader *reader) {
  GtkWidget *grid = gtk_grid_new();
  for (int row = 0; *reader->line && **reader->line == '|'; reader->line++, row++) {
    g_auto(GStrv) cells = g_regex_split_simple("(?<!\\\\)\\|", *reader->line + 1, 0, 0);
    for (int column = 0; row != 1 && cells[column] && cells[column + 1]; column++) {
      g_autoptr(GString) text = g_string_new(g_strstrip(cells[column]));
      g_string_replace(text, "\\|", "|", 0);
      GtkWidget *cell = new_text(reader, text->str, row == 0 ? "heading" : NULL);
      gtk_widget_set_hexpand(cell, cells[column + 2] == NULL);
      gtk_grid_attach(GTK_GRID(grid), cell, column, row, 1, 1);
    }
  }
  return grid;
}

static GtkWidget *take_picture(Reader *reader) {
  g_auto(GStrv) parts = g_strsplit_set(strrchr(*reader->line, '(') + 1, ")", 2);
  g_autofree char *about = g_strndup(*reader->line + 2, strcspn(*reader->line + 2, "]"));
  g_autofree char *path = resolve(reader, parts[0]);
  reader->line++;
  if (!path)
    return new_text(reader, about, "muted");
  GtkWidget *picture = gtk_picture_new_for_resource(path);
  const double shape =
      gdk_paintable_get_intrinsic_aspect_ratio(gtk_picture_get_paintable(GTK_PICTURE(picture)));
  gtk_widget_set_size_request(picture, -1, (int)(PICTURE_WIDTH / shape));
  gtk_picture_set_alternative_text(GTK_PICTURE(picture), about);
  return picture;
}

static GtkWidget *take_block(Reader *reader) {
  static const char *const headings[] = {"title-1", "title-3", "heading"};
  const char *line = unindented(*reader->line);
  const gsize level = strspn(line, "#");
  if (level > 0 && line[level] == ' ') {
    reader->line++;
    return new_text(reader, line + level + 1, headings[MIN(level, 3) - 1]);
  }
  if (g_str_has_prefix(line, "```"))
    return take_code(reader);
  if (g_str_has_prefix(*reader->line, "![") && strchr(line, '('))
    return take_picture(reader);
  if (**reader->line == '|')
    return take_table(reader);
  if (marker_length(line))
    return take_item(reader);
  g_autofree char *text = take_paragraph(reader, 0);
  return new_text(reader, text, NULL);
}

GtkWidget *yk_markdown_new(const char *path) {
  g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
  g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, NULL), "\n", -1);
  g_autofree char *folder = g_path_get_dirname(path);
  Reader reader = {GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10)), folder, lines};
  gtk_widget_add_css_class(GTK_WIDGET(reader.box), "markdown");
  while (*reader.line) {
    if (*unindented(*reader.line))
      gtk_box_append(reader.box, take_block(&reader));
    else
      reader.line++;
  }
  return GTK_WIDGET(reader.box);
}
