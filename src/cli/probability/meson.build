cli_sources += files('venn.c')
commands += 'venn'
