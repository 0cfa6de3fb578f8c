figure_sources += files('sheets.c', 'tasks.c')
