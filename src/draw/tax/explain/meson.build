draw_sources += files(
  'argument-scene.c',
  'chain-columns.c',
  'formulas.c',
  'parts.c',
  'review-scene.c',
  'rules-scene.c',
  'scoreboard-scene.c',
  'strategy-scene.c',
  'table-scene.c',
  'vote-scene.c',
  'why-scene.c',
)
