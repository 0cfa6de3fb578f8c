ui_sources += files('play-view.c')
ui_resources += ['tax/play/play-view.ui']
