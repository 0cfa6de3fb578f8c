model_sources += files(
  'chain-answer.c',
  'chains.c',
  'classwork.c',
  'commentary.c',
  'review.c',
  'strategy.c',
)
