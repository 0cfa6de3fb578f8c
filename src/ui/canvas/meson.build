ui_sources += files(
  'backing.c',
  'camera.c',
  'canvas.c',
  'cursor.c',
  'gestures.c',
  'keyboard.c',
  'accessible-items.c',
  'picture-menu.c',
  'tools.c',
)
ui_resources += ['canvas/picture-menu.ui']
