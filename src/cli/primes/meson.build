cli_sources += files('factor.c', 'gcd.c', 'primes.c')
commands += ['factor', 'gcd', 'primes']
