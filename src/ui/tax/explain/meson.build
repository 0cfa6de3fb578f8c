ui_sources += files(
  'review-slide.c',
  'rules-slide.c',
  'slide.c',
  'strategy-slide.c',
  'table-slide.c',
  'why-slide.c',
)
ui_resources += [
  'tax/explain/review-slide.ui',
  'tax/explain/rules-slide.ui',
  'tax/explain/strategy-slide.ui',
  'tax/explain/table-slide.ui',
  'tax/explain/why-slide.ui',
]
