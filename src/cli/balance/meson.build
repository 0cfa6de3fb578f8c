cli_sources += files('balance.c')
commands += 'balance'
