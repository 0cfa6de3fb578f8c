draw_sources += files(
  'parts.c',
  'review-scene.c',
  'rules-scene.c',
  'scoreboard-scene.c',
  'strategy-scene.c',
  'table-scene.c',
  'vote-scene.c',
)
