draw_sources += files(
  'argument-scene.c',
  'chain-columns.c',
  'formulas.c',
  'props.c',
  'review-scene.c',
  'rules-scene.c',
  'strategy-scene.c',
  'table-scene.c',
  'why-scene.c',
)
