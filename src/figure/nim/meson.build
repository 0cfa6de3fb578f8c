figure_sources += files('figures.c')
