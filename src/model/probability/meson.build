model_sources += files(
  'chances.c',
  'draws.c',
  'event-rule.c',
  'experiment.c',
  'probability.c',
  'working.c',
)
activities += 'probability'
