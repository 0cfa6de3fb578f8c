unit_tests += [['ropes', files('test-ropes.c')]]
cli_tests += files('test_cli.py')
bench_programs += [['ropes', files('bench-ropes.c')]]
