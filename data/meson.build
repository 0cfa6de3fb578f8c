datadir = get_option('datadir')

# The compiled copy lets the programs run from the build tree.
schema = files(app_id + '.gschema.xml')
gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')

gnome.post_install(glib_compile_schemas: true)
