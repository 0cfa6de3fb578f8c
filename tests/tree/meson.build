unit_tests += [
  ['tree-layout', files('test-tree-layout.c')],
  ['layer-layout', files('test-layer-layout.c')],
]
