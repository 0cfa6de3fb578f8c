figure_sources += files('factorising.c', 'figures.c', 'finding-primes.c')
