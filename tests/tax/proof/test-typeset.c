#include "draw/typeset.h"

static YkRect typeset_size(const char *formula) {
  g_autoptr(YkScene) scene = yk_typeset(formula, 20);
  return yk_scene_bounds(scene);
}

static void test_typesetting_stacks(void) {
  const YkRect line = typeset_size("a + b"), fraction = typeset_size("\\frac{a + b}{c}");
  g_assert_cmpfloat(fraction.height, >, 2 * line.height);
  g_assert_cmpfloat(fraction.width, <, 1.2 * line.width);
  g_assert_cmpfloat_with_epsilon(typeset_size("p_i^{mn}").width, typeset_size("p^{mn}").width,
                                 0.01);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/typeset/stacks", test_typesetting_stacks);
  return g_test_run();
}
