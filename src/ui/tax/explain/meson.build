ui_sources += files(
  'review-view.c',
  'scoreboard-view.c',
  'strategy-view.c',
  'table-view.c',
  'tally-field.c',
  'vote-view.c',
)
ui_resources += [
  'tax/explain/review-view.ui',
  'tax/explain/scoreboard-view.ui',
  'tax/explain/table-view.ui',
  'tax/explain/tally-field.ui',
  'tax/explain/vote-view.ui',
]
