cli_deps = [figure_dep]
cli_sources = files('output.c', 'progress.c')
subdir('tax')
subdir('nim')
subdir('primes')
subdir('probability')
subdir('ropes')
subdir('balance')

cli_lib = static_library('cli', cli_sources, dependencies: cli_deps)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
