/* The view that every page has for printing its steps: worksheet, key and lesson plan. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_HANDOUT_VIEW (yk_handout_view_get_type())
G_DECLARE_FINAL_TYPE(YkHandoutView, yk_handout_view, YK, HANDOUT_VIEW, YkView)
