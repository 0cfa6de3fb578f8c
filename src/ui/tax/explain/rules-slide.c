#include "draw/tax/explain/rules-scene.h"
#include "ui/tax/explain/slides.h"

struct _YkRulesSlide {
  YkSlide parent;
};

G_DEFINE_FINAL_TYPE(YkRulesSlide, yk_rules_slide, YK_TYPE_SLIDE)

static YkScene *compose(YkSlide *slide, YkRect room) {
  return yk_rules_scene(yk_slide_board(slide), room);
}

static void yk_rules_slide_class_init(YkRulesSlideClass *class) {
  YK_SLIDE_CLASS(class)->compose = compose;
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                              "/yaksu/tax/explain/rules-slide.ui");
}

static void yk_rules_slide_init(YkRulesSlide *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
