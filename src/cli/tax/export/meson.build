cli_sources += files('export.c')
commands += 'export'
