ui_sources += files('handout-view.c', 'preview.c', 'print.c')
ui_resources += ['paper/handout-view.ui', 'paper/preview.ui']
