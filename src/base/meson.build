base_deps = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('gmp'),
  dependency('threads'),
  cc.find_library('m'),
]
base_sources = files(
  'budget.c',
  'cards.c',
  'discard.c',
  'error.c',
  'file.c',
  'job.c',
  'language.c',
  'sandbox.c',
)
subdir('arithmetic')
subdir('text')

base_lib = static_library('base', base_sources, dependencies: base_deps, include_directories: src_include)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_deps, include_directories: src_include)
