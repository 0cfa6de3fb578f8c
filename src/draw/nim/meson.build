draw_sources += files(
  'chart-scene.c', 'pile.c', 'plan-scene.c', 'play-scene.c', 'rabbits-scene.c', 'review-scene.c',
  'square-scene.c', 'stepping-scene.c', 'stone.c',
)
