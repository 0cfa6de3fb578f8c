# Each folder adds to these. A program is [name, sources]; a script is a Python file.
unit_tests = []
cli_tests = []
window_tests = []
project_tests = []
bench_programs = []

subdir('support/probe')
subdir('project')
subdir('installed')
subdir('core')
subdir('classroom')
subdir('lessons')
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
  # CI runs the suite `threads` under ThreadSanitizer, and builds only the model for it.
  threaded = unit[0].contains('threads')
  program = executable('test-' + unit[0], unit[1], dependencies: threaded ? model_dep : figure_dep,
    include_directories: test_include)
  suites = threaded ? ['unit', 'threads'] : ['unit']
  test(unit[0], program, protocol: 'tap', suite: suites, env: test_env, timeout: 300)
endforeach
foreach bench : bench_programs
  executable('bench-' + bench[0], bench[1], dependencies: figure_dep, include_directories: test_include)
endforeach

runner = find_program('run')
script_env = {'YAKSU_BUILD': meson.project_build_root()}
foreach suite, scripts : {'cli': cli_tests, 'window': window_tests, 'project': project_tests}
  foreach script : scripts
    name = '@0@'.format(script).replace('tests/', '').replace('test_', '').replace('.py', '')
    test(name, runner, args: script, protocol: 'tap', suite: suite, env: script_env, timeout: 900,
      depends: [window_program, cli_program, probe, drag_source, translations[0], data_targets],
      priority: suite == 'cli' ? 0 : 1)
  endforeach
endforeach
