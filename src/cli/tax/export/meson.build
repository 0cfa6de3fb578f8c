cli_sources += files('export.c', 'export-sheets.c', 'export-web.c')
commands += 'export'
