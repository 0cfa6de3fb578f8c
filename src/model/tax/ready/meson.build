model_sources += files('ready-lesson.c')
