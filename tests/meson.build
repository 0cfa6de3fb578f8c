# Each folder adds to these. A program is [name, sources]; a script is a Python file.
unit_tests = []
cli_tests = []
window_tests = []
bench_programs = []

subdir('project')
subdir('core')
subdir('text')
subdir('tree')
subdir('tax')
subdir('nim')
subdir('primes')
subdir('probability')
subdir('ropes')
subdir('balance')

test_include = include_directories('.')
test_env = {'G_TEST_SRCDIR': meson.current_source_dir()}
foreach unit : unit_tests
  program = executable('test-' + unit[0], unit[1], dependencies: draw_dep, include_directories: test_include)
  test(unit[0], program, protocol: 'tap', suite: 'unit', env: test_env, timeout: 300)
endforeach
foreach bench : bench_programs
  executable('bench-' + bench[0], bench[1], dependencies: draw_dep, include_directories: test_include)
endforeach
