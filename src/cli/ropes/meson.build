cli_sources += files('ropes.c')
commands += 'ropes'
