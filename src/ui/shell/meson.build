ui_sources += files(
  'application.c',
  'view-stack.c',
  'files.c',
  'help.c',
  'language-choice.c',
  'navigator.c',
  'notices.c',
  'page-row.c',
  'presenting.c',
  'sidebar.c',
  'style.c',
  'window.c',
)
ui_resources += [
  'shell/page-row.ui',
  'shell/shortcuts.ui',
  'shell/sidebar.ui',
  'shell/style.css',
  'shell/window.ui',
]
