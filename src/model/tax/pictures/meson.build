model_sources += files('before.c', 'order-list.c', 'order-map.c', 'order-tree.c', 'words.c')
subdir('browser')
