draw_sources += files('document.c', 'table.c')
