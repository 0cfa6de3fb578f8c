/* The general formula behind each step of the chain argument. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/argument/argument.h"

/* NULL unless this is a chain board. The caller frees it. */
YkScene *yk_formula_scene(const YkArgument *argument, guint step);
