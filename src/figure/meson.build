figure_sources = files('figure.c', 'handout.c', 'task-cache.c', 'task.c')
foreach activity : activities
  subdir(activity)
endforeach

figure_lib = static_library('figure', figure_sources, dependencies: draw_dep, c_pch: core_headers)
figure_dep = declare_dependency(link_with: figure_lib, dependencies: draw_dep)
