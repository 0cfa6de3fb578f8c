figure_sources += files('tasks.c')
