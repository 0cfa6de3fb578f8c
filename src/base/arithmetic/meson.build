base_sources += files('fraction.c', 'integer.c', 'primes.c', 'split.c')
