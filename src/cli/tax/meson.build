cli_sources += files('board-option.c', 'mark.c', 'orders.c', 'prove.c', 'save.c', 'sheets-option.c')
subdir('solve')
commands += ['orders', 'prove']
subdir('explain')
subdir('export')
commands += 'mark'
commands += 'save'
