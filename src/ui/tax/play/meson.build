ui_sources += files('commentary.c', 'play-view.c', 'replay-bar.c')
ui_resources += ['tax/play/play-view.ui', 'tax/play/replay-bar.ui']
