model_sources += files('argument.c', 'chain-steps.c', 'prime-steps.c', 'steps.c')
