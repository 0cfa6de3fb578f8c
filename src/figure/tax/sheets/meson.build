figure_sources += files('key-content.c', 'sheets.c', 'tasks.c')
