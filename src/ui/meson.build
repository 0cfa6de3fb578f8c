ui_deps = [
  figure_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]
ui_sources = files('compat.c', 'export.c', 'folders.c', 'notice.c', 'state.c', 'typing.c')

# Templates and style sheets, by their paths from this folder. A template is then the resource
# /yaksu/PATH, and every style sheet is loaded.
ui_resources = []

subdir('view')
subdir('canvas')
subdir('widgets')
subdir('help')
subdir('shell')
subdir('paper')
foreach activity : activities
  subdir(activity)
endforeach

resource_rows = []
foreach path : ui_resources
  alias = path.endswith('.css') ? 'css' / path.underscorify() : path
  resource_rows += '<file alias="@0@">@1@</file>'.format(alias, path)
endforeach
resource_list = configure_file(
  input: 'resources.xml',
  output: 'yaksu.gresource.xml',
  configuration: {'FILES': '\n    '.join(resource_rows)},
)
ui_resource_code = gnome.compile_resources('resources', resource_list,
  source_dir: meson.current_source_dir(), c_name: 'yk')

ui_lib = static_library('ui', ui_sources, dependencies: ui_deps, c_pch: ui_headers)
ui_dep = declare_dependency(link_with: ui_lib, sources: [ui_resource_code[0], guide_resource_code[0]], dependencies: ui_deps)
