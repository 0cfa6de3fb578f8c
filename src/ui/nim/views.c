#include "ui/nim/views.h"

#include "base/language.h"

void yk_nim_enter_pile(YkView *view, const char *text, YkField *field) {
  g_autoptr(GError) error = NULL;
  guint64 pile = 0;
  if (!yk_nim_read_pile(text, &pile, &error))
    yk_field_refuse(field, error);
  else if (pile != yk_nim_position(yk_nim_view_game(view), 0).pile)
    yk_view_commit(view, yk_nim_restarted(yk_view_page(view), pile, &error), &error);
}

gboolean yk_nim_enter_count(gpointer view, YkField *field, const char *key, guint least,
                            guint most) {
  guint64 count = 0;
  return yk_field_read_number(field, least, most, &count) &&
         yk_view_commit(
             view, yk_page_with_value(yk_view_page(view), key, yk_json_int((gint64)count), NULL),
             NULL);
}

const YkActivityViews yk_nim_views = {
    .kinds =
        (const YkViewKind[]){
            {"play", .get_type = yk_nim_play_get_type},
            {"review", .get_type = yk_nim_review_get_type},
            {"chart", .get_type = yk_nim_chart_get_type},
            {"plan", .get_type = yk_nim_plan_view_get_type},
            {"stones", .get_type = yk_nim_story_get_type, .tab = N_("Fibonacci")},
            {"rabbits", .get_type = yk_nim_story_get_type, .tab = N_("Fibonacci")},
            {"square", .get_type = yk_nim_story_get_type, .tab = N_("Fibonacci")},
            {NULL},
        },
};
