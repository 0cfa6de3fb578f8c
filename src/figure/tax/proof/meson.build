figure_sources += files('own-figure.c', 'what-if-figure.c', 'why-figures.c')
