draw_sources += files('layer-layout.c', 'layer-order.c', 'links.c', 'tree-layout.c')
