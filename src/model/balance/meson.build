model_sources += files('notebook.c', 'plan.c', 'puzzle.c', 'words.c')
