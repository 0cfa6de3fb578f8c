ui_sources += files(
  'diagram-view.c',
  'draws-view.c',
  'event-editor.c',
  'events-view.c',
  'question-bar.c',
  'views.c',
)
ui_resources += [
  'probability/diagram-view.ui',
  'probability/draws-view.ui',
  'probability/event-editor.ui',
  'probability/events-view.ui',
  'probability/question-bar.ui',
]
