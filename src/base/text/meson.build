base_sources += files(
  'card-cells.c',
  'card-columns.c',
  'card-list.c',
  'card-text.c',
  'card-title.c',
  'card-words.c',
  'number-text.c',
  'numeral.c',
  'sentence.c',
  'typed-text.c',
)
