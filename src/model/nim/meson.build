model_sources += files('fibonacci.c', 'game.c', 'plan.c', 'reason.c', 'rules.c', 'stories.c', 'strategy.c', 'words.c')
