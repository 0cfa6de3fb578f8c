model_sources += files(
  'chances.c',
  'draws.c',
  'event-rule.c',
  'experiment.c',
  'presets.c',
  'probability.c',
  'sentences.c',
  'spoken.c',
  'working.c',
)
