unit_tests += [
  ['chains', files('test-chains.c')],
  ['explain-analysis', files('test-analysis.c') + brute_force],
  ['tax-figures', files('test-figures.c')],
  ['classwork', files('test-classwork.c')],
]
cli_tests += files('test_explain_cli.py')
bench_programs += [['explain', files('bench-explain.c')]]
window_tests += files('test_explain_window.py')
