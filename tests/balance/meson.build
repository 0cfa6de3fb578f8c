unit_tests += [['balance', files('test-balance.c')]]
cli_tests += files('test_cli.py')
bench_programs += [['balance', files('bench-balance.c')]]
unit_tests += [['balance-page', files('test-balance-page.c')]]
window_tests += files('test_window.py')
