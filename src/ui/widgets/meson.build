ui_sources += files('field.c', 'job-bar.c', 'keypad.c', 'readings.c', 'tree-view.c', 'word-wrap.c')
ui_resources += ['widgets/job-bar.ui', 'widgets/keypad.css', 'widgets/keypad.ui']
