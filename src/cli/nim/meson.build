cli_sources += files('fibonacci.c', 'nim.c')
commands += ['nim', 'fibonacci']
