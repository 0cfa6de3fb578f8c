model_sources += files('answer-lines.c', 'answers.c', 'entries.c', 'marking-text.c', 'marking.c')
