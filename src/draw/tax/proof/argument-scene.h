/* The steps of an argument as pictures. The caller frees each scene. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/argument/argument.h"

typedef struct {
  guint step;
  gboolean answered, plain, with_formula;
} YkArgumentLook;

/* A step as a slide: its question, or else its answer. */
YkScene *yk_argument_slide(const YkArgument *argument, YkArgumentLook look, YkRect room);

/* For print: a step's cards beside its working, without the title and text. */
YkScene *yk_argument_scene(const YkArgument *argument, guint step);
