unit_tests += [['ropes', files('test-ropes.c')]]
cli_tests += files('test_cli.py')
bench_programs += [['ropes', files('bench-ropes.c')]]
unit_tests += [['rope-page', files('test-rope-page.c')]]
window_tests += files('test_window.py')
