unit_tests += [['goals', files('test-goals.c') + brute_force]]
bench_programs += [['goals', files('bench-goals.c')]]
window_tests += files('test_goals_window.py')
