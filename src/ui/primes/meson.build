ui_sources += files(
  'compare-view.c', 'count-view.c', 'number-view.c', 'sieve-view.c', 'trees-view.c',
  'trial-view.c', 'views.c',
)
ui_resources += ['primes/compare-view.ui', 'primes/number-view.ui']
