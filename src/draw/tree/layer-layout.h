/* Arranges a graph whose nodes lie in layers, with few crossings and short, straight links.
 *
 * It settles only where things stand along their layer, so the layers may run either way. Links
 * that skip layers get room to pass between the nodes; those from one node pass together. */
#pragma once

#include <glib.h>

typedef struct YkLayerLayout YkLayerLayout;

YkLayerLayout *yk_layer_layout_new(void);
void yk_layer_layout_free(YkLayerLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkLayerLayout, yk_layer_layout_free)

/* Returns the node's index: 0, 1, 2, … Add all the nodes before any link. */
guint yk_layer_layout_add(YkLayerLayout *layout, guint layer, double breadth);

/* `to` lies in a later layer. */
void yk_layer_layout_link(YkLayerLayout *layout, guint from, guint to);

/* Orders each layer, and returns how many links cross. The same graph gives the same result. */
guint64 yk_layer_layout_untangle(YkLayerLayout *layout);

/* Keeps the first layers to the side of 0, for as long as they need under a third of the breadth.
 * That leaves one free corner in place of two narrow strips. */
void yk_layer_layout_keep_aside(YkLayerLayout *layout);

/* Spaces the nodes at least `gap` apart, from 0 up to the breadth returned. That is at most `room`,
 * unless a layer needs more. */
double yk_layer_layout_place(YkLayerLayout *layout, double gap, double room);

/* The centre of a node. */
double yk_layer_layout_at(const YkLayerLayout *layout, guint node);

/* Where the links from a node pass through its own layer, or one that any of them skips. */
double yk_layer_layout_passing(const YkLayerLayout *layout, guint from, guint layer);
