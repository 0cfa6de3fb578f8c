unit_tests += [['tax-rules', files('test-rules.c')]]
window_tests += files('test_build.py', 'test_play.py')
