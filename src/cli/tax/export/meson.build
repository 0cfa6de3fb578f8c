cli_sources += files('export.c')
drawing_commands += 'export'
