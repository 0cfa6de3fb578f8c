ui_sources += files(
  'explain-view.c',
  'finder-view.c',
  'review-slide.c',
  'rules-slide.c',
  'slide.c',
  'strategy-slide.c',
  'table-slide.c',
  'why-slide.c',
)
ui_resources += [
  'tax/lesson/explain-view.ui',
  'tax/lesson/finder-view.ui',
  'tax/lesson/review-slide.ui',
  'tax/lesson/rules-slide.ui',
  'tax/lesson/strategy-slide.ui',
  'tax/lesson/table-slide.ui',
  'tax/lesson/why-slide.ui',
]
