counting = files('counting.c') + solver_reference

unit_tests += [
  ['orders', files('test-orders.c') + counting + brute_force],
  ['counter', files('test-counter.c') + solver_reference + brute_force],
  ['orders-threads', files('test-orders-threads.c') + counting],
  ['large-counts', files('test-large-counts.c') + counting + brute_force],
  ['estimate', files('test-estimate.c') + counting],
]
cli_tests += files('test_orders.py')
window_tests += files('test_counting_window.py')
bench_programs += [['orders', files('bench-orders.c') + counting]]
