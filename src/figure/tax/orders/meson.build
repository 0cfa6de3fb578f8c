figure_sources += files('figures.c', 'whole-picture.c')
