model_sources += files('burn-state.c', 'rope-set.c', 'plan.c', 'puzzle.c', 'times.c', 'search.c', 'words.c')
