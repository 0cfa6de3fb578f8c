unit_tests += [['tree-layout', files('test-tree-layout.c')]]
