draw_sources += files(
  'before-choices.c', 'before-groups.c', 'before-layout.c', 'before-scene.c', 'caption.c',
  'list-scene.c', 'map-layout.c', 'map-scene.c', 'question-scene.c', 'tree-scene.c',
)
