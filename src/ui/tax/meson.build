ui_sources += files('play-view.c', 'views.c')
ui_resources += ['tax/play-view.ui']
subdir('build')
subdir('orders')
subdir('explain')
subdir('sheets')
subdir('proof')
subdir('web')
