unit_tests += [['primes', files('test-primes.c')], ['primes-lab', files('test-lab.c')]]
cli_tests += files('test_primes_cli.py')
window_tests += files('test_primes_window.py')
