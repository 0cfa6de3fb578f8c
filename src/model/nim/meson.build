model_sources += files('fibonacci.c', 'game.c', 'plan.c', 'rules.c', 'stories.c', 'strategy.c')
activities += 'nim'
