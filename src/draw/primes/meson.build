draw_sources += files(
  'blocks.c', 'compare-scene.c', 'count-scene.c', 'factor-scene.c', 'sieve-scene.c', 'trial-scene.c',
)
