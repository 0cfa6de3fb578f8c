src_include = include_directories('.')

# Each is a folder in every layer, and a row in that layer's table. In the order of the menus.
activities = ['tax', 'nim', 'primes', 'probability', 'ropes', 'balance']
# Folders of cli add to this list, which becomes the table of commands.
commands = []

# For c_pch, by their paths from the folder of a library.
core_headers = get_option('precompile') ? ['../../build-aux/precompiled/core.h'] : []
ui_headers = get_option('precompile') ? ['../../build-aux/precompiled/ui.h'] : []

subdir('base')
subdir('model')
subdir('draw')
subdir('figure')
subdir('ui')
subdir('cli')

config = configuration_data()
config.set_quoted('YK_APP_ID', app_id)
config.set_quoted('YK_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', 'yaksu')
config.set_quoted('YK_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('YK_DATA_DIR', get_option('prefix') / get_option('datadir'))
configure_file(output: 'config.h', configuration: config)

tables = configuration_data()
foreach macro, names : {
  'YK_ACTIVITIES(X)': activities,
  'YK_COMMANDS(X)': commands,
}
  rows = []
  foreach name : names
    rows += 'X(@0@)'.format(name)
  endforeach
  tables.set(macro, ' '.join(rows))
endforeach
configure_file(output: 'tables.h', configuration: tables)
