unit_tests += [['sheets', files('test-sheets.c')]]
cli_tests += files('test_sheets.py')
window_tests += files('test_marking_window.py', 'test_sheets_window.py')
