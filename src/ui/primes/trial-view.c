#include "base/language.h"
#include "ui/primes/views.h"

struct _YkTrialView {
  YkNumberView parent;
};

G_DEFINE_FINAL_TYPE(YkTrialView, yk_trial_view, YK_TYPE_NUMBER_VIEW)

static void activate(YkView *view, guint64 divisor) {
  yk_view_reveal(view, (guint)MIN(divisor - 1, YK_REVEAL_ALL));
}

static void yk_trial_view_class_init(YkTrialViewClass *class) {
  YK_VIEW_CLASS(class)->play_interval = 700;
  YK_NUMBER_VIEW_CLASS(class)->value = YK_PRIMES_TRIED;
  YK_NUMBER_VIEW_CLASS(class)->advice = N_("Click a number to jump to it.");
  YK_NUMBER_VIEW_CLASS(class)->activate = activate;
}

static void yk_trial_view_init(YkTrialView *self) {
}
