gtk = dependency('gtk4')

# GTK's file dialog needs GTK's own schemas, which a prefix outside the system leaves uncompiled.
gtk_schemas = custom_target('gtk-schemas', output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--targetdir=@OUTDIR@',
            gtk.get_variable('prefix') / 'share/glib-2.0/schemas'])

# GIO loads every module of a folder, so this one has a folder to itself.
probe = shared_module('probe', 'describe.c', 'probe.c', 'vitals.c',
  dependencies: [gtk, dependency('gmodule-no-export-2.0')], link_depends: gtk_schemas)
