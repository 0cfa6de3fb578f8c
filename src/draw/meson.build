draw_deps = [model_dep, dependency('libpng'), dependency('pangocairo'), dependency('cairo-pdf'), dependency('cairo-svg')]
draw_sources = files(
  'activity-art.c',
  'card.c',
  'changes.c',
  'export.c',
  'geometry.c',
  'legend.c',
  'legibility.c',
  'paint.c',
  'palette.c',
  'scene.c',
  'stage.c',
  'text.c',
  'typeset.c',
)
subdir('tree')
subdir('paper')
foreach activity : activities
  subdir(activity)
endforeach

draw_lib = static_library('draw', draw_sources, dependencies: draw_deps, c_pch: core_headers)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
