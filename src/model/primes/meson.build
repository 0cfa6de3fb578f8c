model_sources += files('comparison.c', 'factor-tree.c', 'lab.c', 'segments.c', 'sieve.c', 'trial.c')
activities += 'primes'
