unit_tests += [
  ['prover', files('test-prover.c') + brute_force + solver_reference],
  ['proof-views', files('test-proof-views.c') + brute_force],
  ['typeset', files('test-typeset.c')],
]
bench_programs += [['proof', files('bench-proof.c') + solver_reference]]
cli_tests += files('test_prove.py')
window_tests += files('test_proof_window.py')
