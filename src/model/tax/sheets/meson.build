model_sources += files('board-set.c', 'lesson-boards.c', 'sheet-plan.c')
