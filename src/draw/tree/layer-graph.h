/* What the two halves of the layer layout share. */
#pragma once

#include "draw/tree/layer-layout.h"

enum { YK_SIDE_EARLIER, YK_SIDE_LATER };

/* A node, or with no breadth a place where links pass through a layer. */
typedef struct {
  guint layer;
  guint rank; /* in its layer */
  double breadth;
  double at;
  GPtrArray *linked[2]; /* the stops in the layer on each side */
  GPtrArray *passes;    /* of a node, its stops in the layers that follow */
} YkStop;

struct YkLayerLayout {
  GPtrArray *stops;  /* the nodes come first */
  GPtrArray *layers; /* each a GPtrArray of stops, by rank */
  gboolean aside;
};

static inline YkStop *yk_stop_at(const GPtrArray *stops, guint index) {
  return g_ptr_array_index(stops, index);
}
