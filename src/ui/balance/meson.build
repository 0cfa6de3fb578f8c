ui_sources += files('plan.c', 'play.c', 'setup-bar.c', 'views.c')
ui_resources += ['balance/plan.ui', 'balance/play.ui', 'balance/setup-bar.ui']
