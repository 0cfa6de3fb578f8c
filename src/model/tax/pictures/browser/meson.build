model_sources += files(
  'browse-before.c', 'browse-list.c', 'browse-map.c', 'browse-tree.c', 'browser.c',
)
