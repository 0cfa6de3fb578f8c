#include "draw/tree/layer-layout.h"

#include <math.h>

#define NODES 40
#define LINKS 60
#define GAP 8

typedef struct {
  YkLayerLayout *layout;
  guint layer[NODES];
  double breadth[NODES];
  guint from[LINKS], to[LINKS];
} Graph;

/* Links skip at most `skip` layers. */
static Graph random_graph(GRand *random, guint skip) {
  Graph graph = {.layout = yk_layer_layout_new()};
  for (guint i = 0; i < NODES; i++) {
    graph.layer[i] = i < 6 ? i : (guint)g_rand_int_range(random, 0, 6);
    graph.breadth[i] = g_rand_double_range(random, 10, 60);
    yk_layer_layout_add(graph.layout, graph.layer[i], graph.breadth[i]);
  }
  for (guint i = 0; i < LINKS;) {
    guint from = (guint)g_rand_int_range(random, 0, NODES);
    guint to = (guint)g_rand_int_range(random, 0, NODES);
    if (graph.layer[from] >= graph.layer[to] || graph.layer[to] > graph.layer[from] + 1 + skip)
      continue;
    graph.from[i] = from;
    graph.to[i++] = to;
    yk_layer_layout_link(graph.layout, from, to);
  }
  return graph;
}

static void check_clear_of(const Graph *graph, guint node) {
  double at = yk_layer_layout_at(graph->layout, node), half = graph->breadth[node] / 2;
  guint layer = graph->layer[node];
  for (guint other = 0; other < node; other++)
    if (graph->layer[other] == layer)
      g_assert_cmpfloat(fabs(yk_layer_layout_at(graph->layout, other) - at), >,
                        half + graph->breadth[other] / 2 + GAP - 1e-6);
  for (guint i = 0; i < LINKS; i++)
    if (graph->layer[graph->from[i]] < layer && layer < graph->layer[graph->to[i]])
      g_assert_cmpfloat(fabs(yk_layer_layout_passing(graph->layout, graph->from[i], layer) - at), >,
                        half + GAP / 2.0);
}

static void test_nothing_collides(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 20; round++) {
    Graph graph = random_graph(random, 3);
    yk_layer_layout_untangle(graph.layout);
    double breadth = yk_layer_layout_place(graph.layout, GAP, round % 2 ? 0 : 2000);
    g_assert_cmpfloat(breadth, <=, 2000);
    for (guint node = 0; node < NODES; node++) {
      double at = yk_layer_layout_at(graph.layout, node);
      g_assert_cmpfloat(fabs(at - breadth / 2) + graph.breadth[node] / 2, <, breadth / 2 + 1e-6);
      check_clear_of(&graph, node);
    }
    yk_layer_layout_free(graph.layout);
  }
}

static guint crossings_drawn(const Graph *graph) {
  const YkLayerLayout *layout = graph->layout;
  guint crossings = 0;
  for (guint i = 0; i < LINKS; i++)
    for (guint k = 0; k < LINKS; k++)
      crossings +=
          graph->layer[graph->from[i]] == graph->layer[graph->from[k]] &&
          yk_layer_layout_at(layout, graph->from[i]) < yk_layer_layout_at(layout, graph->from[k]) &&
          yk_layer_layout_at(layout, graph->to[i]) > yk_layer_layout_at(layout, graph->to[k]);
  return crossings;
}

static void test_halves_crossings(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (int round = 0; round < 20; round++) {
    Graph graph = random_graph(random, 0);
    yk_layer_layout_place(graph.layout, GAP, 0);
    guint tangled = crossings_drawn(&graph);
    guint64 crossings = yk_layer_layout_untangle(graph.layout);
    yk_layer_layout_place(graph.layout, GAP, 0);
    g_assert_cmpuint(crossings, ==, crossings_drawn(&graph));
    g_assert_cmpuint(crossings, <, tangled / 2);
    yk_layer_layout_free(graph.layout);
  }
}

static void test_chains_stand_straight(void) {
  g_autoptr(YkLayerLayout) layout = yk_layer_layout_new();
  for (guint i = 0; i < 4; i++)
    yk_layer_layout_add(layout, i / 2, i == 0 ? 80 : 20);
  yk_layer_layout_link(layout, 0, 3);
  yk_layer_layout_link(layout, 1, 2);
  g_assert_cmpuint(yk_layer_layout_untangle(layout), ==, 0);
  yk_layer_layout_place(layout, GAP, 0);
  g_assert_cmpfloat_with_epsilon(yk_layer_layout_at(layout, 0), yk_layer_layout_at(layout, 3), 0.1);
  g_assert_cmpfloat_with_epsilon(yk_layer_layout_at(layout, 1), yk_layer_layout_at(layout, 2), 0.1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layer-layout/nothing-collides", test_nothing_collides);
  g_test_add_func("/layer-layout/halves-crossings", test_halves_crossings);
  g_test_add_func("/layer-layout/chains-stand-straight", test_chains_stand_straight);
  return g_test_run();
}
