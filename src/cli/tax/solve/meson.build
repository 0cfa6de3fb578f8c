cli_sources += files('answer-json.c', 'answer-text.c', 'budget-option.c', 'solve.c')
commands += 'solve'
