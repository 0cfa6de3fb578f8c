ui_sources += files('compare.c', 'count.c', 'factors.c', 'sieve.c', 'stepper.c', 'trial.c', 'views.c')
ui_resources += [
  'primes/compare.ui', 'primes/count.ui', 'primes/factors.ui', 'primes/sieve.ui',
  'primes/stepper.ui', 'primes/trial.ui',
]
