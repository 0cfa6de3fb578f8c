unit_tests += [
  ['fraction', files('test-fraction.c')],
  ['probability', files('test-probability.c')],
  ['venn', files('test-venn.c')],
]
cli_tests += files('test_venn.py')
window_tests += files('test_probability_window.py')
bench_programs += [['probability', files('bench-probability.c')]]
