model_sources += files(
  'comparison.c', 'divisor-table.c', 'factor-forest.c', 'factor-tree.c', 'ladder.c',
  'primes-page.c', 'segmented-sieve.c', 'sentences.c', 'sieve.c', 'trial.c',
)
