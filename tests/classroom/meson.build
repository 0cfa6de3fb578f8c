window_tests += files('test_projector.py', 'test_every_view.py', 'test_school_day.py')
