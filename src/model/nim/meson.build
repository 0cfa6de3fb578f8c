model_sources += files('fibonacci.c', 'rules.c', 'stories.c', 'strategy.c')
