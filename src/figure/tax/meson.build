figure_sources += files('figures.c', 'tasks.c')
subdir('orders')
subdir('sheets')
figure_sources += files('goal-tasks.c')
