model_sources += files('fire.c', 'kit.c', 'plan.c', 'times.c', 'walk.c')
