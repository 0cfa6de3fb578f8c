draw_sources += files('words.c')
