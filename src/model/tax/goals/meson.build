model_sources += files('candidates.c', 'finder.c', 'goal.c', 'one-click.c')
