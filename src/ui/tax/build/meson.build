ui_sources += files('board-text.c', 'build-view.c', 'goal-panel.c', 'number-picker.c', 'presets.c')
ui_resources += [
  'tax/build/board-text.ui',
  'tax/build/build-view.ui',
  'tax/build/build.css',
  'tax/build/goal-panel.ui',
  'tax/build/number-picker.ui',
  'tax/build/preset.ui',
  'tax/build/presets.ui',
]
