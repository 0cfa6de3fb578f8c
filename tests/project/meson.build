unit_tests += [['sandbox', files('test-sandbox.c')]]
cli_tests += files('test_command_line.py', 'test_docs.py')
project_tests += files('test_desktop_files.py', 'test_layers.py', 'test_structure.py',
  'test_translations.py', 'test_wording.py')
