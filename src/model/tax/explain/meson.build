model_sources += files(
  'argument.c',
  'candidates.c',
  'chain-answer.c',
  'chain-steps.c',
  'chains.c',
  'classwork.c',
  'finder.c',
  'review.c',
  'steps.c',
  'strategy.c',
)
