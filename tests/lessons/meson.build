unit_tests += [['ready-lessons', files('test-ready-lessons.c')]]
cli_tests += files('test_handouts.py')
window_tests += files('test_clicker.py', 'test_hidden_answers.py', 'test_layout.py', 'test_steps.py')
cli_tests += files('test_puzzle_notes.py')
unit_tests += [['puzzle-questions', files('test-puzzle-questions.c')]]
