unit_tests += [['primes', files('test-primes.c')]]
cli_tests += files('test_primes_cli.py')
