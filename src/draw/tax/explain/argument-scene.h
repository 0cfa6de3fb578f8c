/* The steps of an argument as pictures. The caller frees each scene. */
#pragma once

#include "draw/scene.h"
#include "model/tax/explain/argument.h"

/* The cards as a step sees them. */
YkScene *yk_argument_cards(const YkArgument *argument, guint step);

/* The step's lines of working, each under the colour of its chain. */
YkScene *yk_argument_working(const YkArgument *argument, guint step);

/* Both side by side. The title and text are not drawn. */
YkScene *yk_argument_scene(const YkArgument *argument, guint step);
