unit_tests += [['primes', files('test-primes.c')], ['primes-page', files('test-page.c')],
  ['primes-figures', files('test-figures.c')]]
cli_tests += files('test_primes_cli.py')
window_tests += files('test_primes_window.py')
bench_programs += [['primes-figures', files('bench-figures.c')]]
