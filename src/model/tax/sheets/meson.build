model_sources += files('board-set.c', 'sheet-plan.c')
