ui_sources += files('own-proof-view.c', 'what-if-view.c', 'why-view.c')
ui_resources += ['tax/proof/own-proof-view.ui', 'tax/proof/why-view.ui']
