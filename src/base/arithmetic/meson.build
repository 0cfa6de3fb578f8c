base_sources += files('primes.c', 'split.c')
