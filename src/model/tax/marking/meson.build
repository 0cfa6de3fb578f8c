model_sources += files('answer-lines.c', 'answers.c', 'marking-text.c', 'marking.c')
