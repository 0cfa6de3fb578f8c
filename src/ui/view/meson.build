ui_sources += files('create.c', 'reveals.c', 'task-run.c', 'tasks.c', 'transport.c', 'view.c')
ui_resources += 'view/transport.ui'
