model_sources += files('board.c', 'position.c')
subdir('solver')
subdir('orders')
subdir('lesson')
