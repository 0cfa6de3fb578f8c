cli_sources += files('board-option.c', 'mark.c', 'orders.c', 'save.c', 'sheets-option.c')
subdir('solve')
commands += 'orders'
subdir('explain')
subdir('export')
commands += 'mark'
commands += 'save'
