/* Play: pick cards, with previews and hints. It replays an order that it receives as text. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_PLAY_VIEW (yk_play_view_get_type())
G_DECLARE_FINAL_TYPE(YkPlayView, yk_play_view, YK, PLAY_VIEW, YkView)
