figure_sources += files(
  'figures.c',
  'goal-tasks.c',
  'play.c',
  'review.c',
  'rules.c',
  'scoreboard.c',
  'strategies.c',
  'table.c',
  'tasks.c',
  'vote.c',
)
subdir('orders')
subdir('sheets')
subdir('proof')
subdir('web')
