base_sources += files(
  'card-commas.c',
  'card-label.c',
  'card-spaces.c',
  'card-text.c',
  'card-title.c',
  'number-text.c',
  'numeral.c',
  'sentence.c',
  'typed-text.c',
)
