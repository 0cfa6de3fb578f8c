model_sources += files('chains.c')
