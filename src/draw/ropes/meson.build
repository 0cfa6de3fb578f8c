draw_sources += files(
  'art.c', 'plan-scene.c', 'play-scene.c', 'rack.c', 'rope.c', 'timeline.c', 'times-scene.c',
  'words.c',
)
