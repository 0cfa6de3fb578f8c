base_sources += files('sandbox.c')
