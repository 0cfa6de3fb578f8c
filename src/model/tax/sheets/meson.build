model_sources += files('sheet-plan.c')
