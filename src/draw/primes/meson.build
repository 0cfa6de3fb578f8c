draw_sources += files(
  'blocks.c', 'compare-scene.c', 'count-scene.c', 'divisors-scene.c', 'factor-scene.c',
  'ladder-scene.c', 'sieve-scene.c', 'trial-scene.c',
)
