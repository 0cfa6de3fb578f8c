ui_sources += files('class-set-editor.c', 'mark-view.c', 'picks-pad.c', 'questions-editor.c', 'sheets-view.c')
ui_resources += [
  'tax/sheets/class-set-editor.ui',
  'tax/sheets/mark-view.ui',
  'tax/sheets/picks-pad.ui',
  'tax/sheets/question-row.ui',
  'tax/sheets/questions-editor.ui',
  'tax/sheets/sheets-view.ui',
]
