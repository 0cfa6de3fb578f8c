/* Boards that are one click away. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_PRESETS (yk_presets_get_type())
G_DECLARE_FINAL_TYPE(YkPresets, yk_presets, YK, PRESETS, YkView)
