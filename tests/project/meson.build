cli_tests += files('test_command_line.py')
