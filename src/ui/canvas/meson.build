ui_sources += files(
  'backing.c',
  'camera.c',
  'canvas.c',
  'gestures.c',
  'keyboard.c',
  'stand-ins.c',
  'tools.c',
)
ui_resources += ['canvas/tools.ui']
