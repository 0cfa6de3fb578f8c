model_sources += files('notebook.c', 'plan.c')
