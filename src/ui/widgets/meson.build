ui_sources += files('field.c', 'job-bar.c', 'word-wrap.c')
ui_resources += ['widgets/job-bar.ui']
