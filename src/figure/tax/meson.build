figure_sources += files('figures.c', 'tasks.c')
subdir('sheets')
