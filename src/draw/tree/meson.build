draw_sources += files('tree-layout.c')
