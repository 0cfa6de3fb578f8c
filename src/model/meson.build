model_deps = [base_dep, dependency('json-glib-1.0', version: '>= 1.6')]
model_sources = files(
  'activity.c',
  'draft-batch.c',
  'draft-store.c',
  'history.c',
  'io-request.c',
  'json.c',
  'lesson-file.c',
  'lesson.c',
  'page-file.c',
  'page.c',
  'recent.c',
  'restore.c',
  'ready-lessons.c',
  'results.c',
  'step.c',
  'workspace.c',
)
model_sources += gnome.compile_resources('lesson-resources',
  meson.project_source_root() / 'data/lessons/lessons.gresource.xml',
  source_dir: meson.project_source_root() / 'data/lessons', c_name: 'yk_lessons')
foreach activity : activities
  subdir(activity)
endforeach

model_lib = static_library('model', model_sources, dependencies: model_deps, c_pch: core_headers)
model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
