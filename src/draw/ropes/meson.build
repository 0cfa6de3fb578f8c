draw_sources += files(
  'art.c', 'plan-scene.c', 'play-scene.c', 'rope-rows.c', 'rope.c', 'timeline.c', 'times-scene.c',
)
