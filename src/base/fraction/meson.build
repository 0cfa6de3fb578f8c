base_sources += files('fraction.c')
