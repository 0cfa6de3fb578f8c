brute_force = files('brute-force.c')
solver_reference = files('reference.c')

unit_tests += [
  ['solver', files('test-solver.c') + brute_force + solver_reference],
  ['solver-limits', files('test-solver-limits.c') + brute_force + solver_reference],
  ['solver-tighten', files('test-solver-tighten.c') + brute_force],
  ['solver-threads', files('test-solver-threads.c') + solver_reference],
]
cli_tests += files('test_solve.py')
bench_programs += [
  [
    'solver',
    files('bench/commands.c', 'bench/families.c', 'bench/inside.c', 'bench/main.c', 'bench/run.c')
    + solver_reference,
  ],
]
