brute_force = files('brute-force.c')
solver_reference = files('reference.c')

unit_tests += [['solver', files('test-solver.c') + brute_force + solver_reference]]
