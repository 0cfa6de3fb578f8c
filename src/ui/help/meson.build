ui_sources += files('guide-window.c', 'markdown.c')
ui_resources += ['help/guide-window.ui', 'help/guide.css']
guide_resource_code = gnome.compile_resources('guide-resources', 'guide.gresource.xml',
  source_dir: meson.project_source_root() / 'docs', c_name: 'yk_guide')
