ui_sources += files('plan.c', 'play.c', 'playhead.c', 'setup.c', 'times.c', 'views.c')
ui_resources += ['ropes/plan.ui', 'ropes/play.ui', 'ropes/setup.ui', 'ropes/times.ui']
