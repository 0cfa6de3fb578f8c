model_sources += files('comparison.c', 'factor-tree.c', 'segments.c', 'sieve.c', 'trial.c')
