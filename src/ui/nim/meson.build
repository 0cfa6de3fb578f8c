ui_sources += files('chart.c', 'plan.c', 'play.c', 'review.c', 'story.c', 'views.c')
ui_resources += ['nim/chart.ui', 'nim/plan.ui', 'nim/play.ui', 'nim/review.ui', 'nim/story.ui']
