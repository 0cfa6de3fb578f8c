unit_tests += [
  ['card-text', files('test-card-text.c')],
  ['number-text', files('test-number-text.c')],
]
bench_programs += [['text', files('bench-text.c')]]
unit_tests += [['sentence', files('test-sentence.c')]]
cli_tests += files('test_files.py', 'test_signs.py')
window_tests += files('test_readings_window.py')
