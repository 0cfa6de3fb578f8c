unit_tests += [['nim', files('test-nim.c')], ['nim-page', files('test-nim-page.c')]]
cli_tests += files('test_nim_cli.py')
bench_programs += [['nim', files('bench-nim.c')]]
window_tests += files('test_nim_window.py')
