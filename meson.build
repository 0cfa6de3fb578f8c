project('yaksu', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'io.github.yaksu.Yaksu'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Yaksu"',
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wvla', '-Wundef',
    '-Wwrite-strings', '-Wpointer-arith', '-Wimplicit-fallthrough', '-Wold-style-definition',
    # Callbacks have fixed signatures, and GLib's tables are filled in part.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('src')

window_program = executable('yaksu', 'src/ui/main.c', dependencies: ui_dep, install: true)
cli_program = executable('yaksu-cli', 'src/cli/main.c', dependencies: cli_dep, install: true)

if get_option('tests')
  subdir('tests')
endif
