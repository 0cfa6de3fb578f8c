cli_deps = [figure_dep]
cli_sources = files('output.c', 'progress.c')
foreach activity : activities
  if import('fs').is_dir(activity)
    subdir(activity)
  endif
endforeach

cli_lib = static_library('cli', cli_sources, dependencies: cli_deps, c_pch: core_headers)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
