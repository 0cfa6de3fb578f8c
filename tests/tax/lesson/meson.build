unit_tests += [
  ['chains', files('test-chains.c')],
  ['lesson-analysis', files('test-analysis.c') + brute_force],
  ['lesson-scenes', files('test-scenes.c')],
  ['classwork', files('test-classwork.c')],
]
cli_tests += files('test_lesson_cli.py')
bench_programs += [['lesson', files('bench-lesson.c')]]
window_tests += files('test_explain_window.py')
