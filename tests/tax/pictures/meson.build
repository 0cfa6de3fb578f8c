unit_tests += [
  ['tax-picture-orders', files('test-picture-orders.c') + brute_force + solver_reference],
  ['tax-picture-scenes', files('test-picture-scenes.c') + brute_force + solver_reference],
  ['tax-browser', files('test-browser.c') + brute_force + solver_reference],
]
cli_tests += files('test_export.py')
window_tests += files('test_end_to_end.py', 'test_orders_view.py')
bench_programs += [['pictures', files('bench-pictures.c') + solver_reference]]
