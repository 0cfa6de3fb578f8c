unit_tests += [
  ['history', files('test-history.c')],
  ['classes', files('test-classes.c')],
  ['lesson-file', files('test-lesson-file.c')],
  ['workspace', files('test-workspace.c')],
  ['changes', files('test-changes.c')],
  ['legibility', files('test-legibility.c')],
  ['job', files('test-job.c')],
  ['export', files('test-export.c')],
]
cli_tests += files('test_limits.py', 'test_saving.py')
window_tests += files('test_canvas.py')
window_tests += files('test_classes.py', 'test_dropping.py', 'test_lessons.py', 'test_monkey.py',
                      'test_restoring.py', 'test_shell.py', 'test_typing.py', 'test_upgrade.py')
bench_programs += [['files', files('bench-files.c')]]

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk)
