/* One step of the argument as a slide: its cards, title, sentences and working. */
#pragma once

#include "draw/scene.h"
#include "model/tax/explain/argument.h"

/* The caller frees the scene. */
YkScene *yk_why_scene(const YkArgument *argument, guint index, gboolean with_formula, YkRect room);
