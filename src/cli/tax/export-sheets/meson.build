cli_sources += files('export-sheets.c')
