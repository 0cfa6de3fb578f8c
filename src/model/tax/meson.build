model_sources += files('board.c', 'editing.c', 'game.c', 'position.c')
subdir('solver')
subdir('orders')
subdir('explain')
subdir('proof')
subdir('goals')
subdir('pictures')
subdir('sheets')
activities += 'tax'
