base_sources += files('fraction.c', 'primes.c', 'split.c')
