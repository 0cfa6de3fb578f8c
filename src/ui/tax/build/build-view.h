/* Build: the ways to make a board, beside its picture. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_BUILD_VIEW (yk_build_view_get_type())
G_DECLARE_FINAL_TYPE(YkBuildView, yk_build_view, YK, BUILD_VIEW, YkView)
