draw_sources += files(
  'argument-cards.c',
  'argument-scene.c',
  'box-layout.c',
  'boxes.c',
  'case-map.c',
  'formulas.c',
  'own-scene.c',
  'proof-paper.c',
  'proof-scene.c',
  'signs.c',
  'what-if-scene.c',
)
