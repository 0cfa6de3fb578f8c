cli_sources += files('all-sets.c', 'answer-json.c', 'answer-text.c', 'budget-option.c', 'solve.c')
commands += 'solve'
