ui_sources += files('web-button.c')
ui_resources += ['tax/web/web-button.ui']
