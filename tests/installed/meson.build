project_tests += files('test_prefix.py')
