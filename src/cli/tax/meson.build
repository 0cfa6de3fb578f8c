cli_sources += files('board-option.c', 'save.c')
subdir('solve')
subdir('orders')
subdir('lesson')
subdir('export')
subdir('export-sheets')
commands += 'save'
