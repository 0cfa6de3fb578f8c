ui_sources += files('preview.c', 'print.c')
ui_resources += ['paper/preview.ui']
