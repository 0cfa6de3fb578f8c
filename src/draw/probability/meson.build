draw_sources += files(
  'art.c',
  'diagram-scene.c',
  'draws-scene.c',
  'events-scene.c',
  'formula.c',
  'spoken.c',
  'venn-art.c',
  'venn.c',
  'working-scenes.c',
)
