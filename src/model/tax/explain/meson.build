model_sources += files(
  'argument.c',
  'chain-answer.c',
  'chain-steps.c',
  'chains.c',
  'classwork.c',
  'commentary.c',
  'review.c',
  'steps.c',
  'strategy.c',
)
