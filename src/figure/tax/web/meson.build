figure_sources += files('board-html.c', 'colours.c', 'web-boards.c', 'web-page.c', 'words.c')
figure_sources += gnome.compile_resources('web-resources', 'web.gresource.xml', c_name: 'yk_web')
