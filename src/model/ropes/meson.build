model_sources += files('fire.c', 'kit.c', 'plan.c', 'puzzle.c', 'times.c', 'search.c')
activities += 'ropes'
