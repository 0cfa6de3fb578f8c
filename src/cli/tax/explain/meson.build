cli_sources += files('chains.c', 'check.c', 'find.c')
commands += ['check', 'chains', 'find']
