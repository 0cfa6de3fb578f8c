datadir = get_option('datadir')

# The compiled copy lets the programs run from the build tree.
schema = files(app_id + '.gschema.xml')
data_targets = [gnome.compile_schemas(build_by_default: true, depend_files: schema)]
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps')

foreach file : [
  ['.desktop.in', '.desktop', 'desktop', 'applications'],
  ['.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['.mime.xml.in', '.xml', 'xml', 'mime/packages'],
]
  data_targets += i18n.merge_file(input: app_id + file[0], output: app_id + file[1],
    type: file[2], po_dir: '../po', install: true, install_dir: datadir / file[3])
endforeach

install_man('yaksu-cli.1')

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true,
  update_desktop_database: true, update_mime_database: true)
