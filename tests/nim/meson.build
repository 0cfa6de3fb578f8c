unit_tests += [['nim', files('test-nim.c')]]
cli_tests += files('test_nim_cli.py')
bench_programs += [['nim', files('bench-nim.c')]]
