draw_sources += files('art.c', 'notes.c', 'plan-scene.c', 'play-scene.c', 'scales.c')
