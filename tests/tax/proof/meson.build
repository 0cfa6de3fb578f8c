unit_tests += [['prover', files('test-prover.c') + brute_force + solver_reference]]
bench_programs += [['proof', files('bench-proof.c') + solver_reference]]
