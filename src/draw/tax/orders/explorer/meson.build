draw_sources += files(
  'explore-before.c', 'explore-list.c', 'explore-map.c', 'explore-tree.c', 'explorer.c',
)
