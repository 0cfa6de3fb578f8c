counting = files('counting.c') + solver_reference

unit_tests += [
  ['orders', files('test-orders.c') + counting + brute_force],
  ['large-counts', files('test-large-counts.c') + counting + brute_force],
]
