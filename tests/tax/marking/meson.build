unit_tests += [['marking', files('test-marking.c') + brute_force]]
cli_tests += files('test_mark.py')
