cli_sources += files('export.c', 'export-sheets.c')
commands += 'export'
