model_sources += files('candidates.c', 'facts.c', 'finder.c', 'goal.c', 'one-click.c')
