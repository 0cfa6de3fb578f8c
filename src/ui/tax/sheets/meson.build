ui_sources += files('class-set-editor.c', 'questions-editor.c', 'sheets-view.c')
ui_resources += [
  'tax/sheets/class-set-editor.ui',
  'tax/sheets/question-row.ui',
  'tax/sheets/questions-editor.ui',
  'tax/sheets/sheets-view.ui',
]
