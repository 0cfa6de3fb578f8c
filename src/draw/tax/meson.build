draw_sources += files('art.c', 'board-layout.c', 'board-scene.c', 'builder-scenes.c', 'diagram.c', 'play-scene.c')
subdir('orders')
subdir('explain')
subdir('sheets')
