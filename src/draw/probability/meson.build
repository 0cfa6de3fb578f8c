draw_sources += files(
  'art.c',
  'cases-scene.c',
  'diagram-scene.c',
  'draws-scene.c',
  'events-scene.c',
  'formula.c',
  'venn-art.c',
  'venn.c',
  'working-scenes.c',
)
