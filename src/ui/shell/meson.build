ui_sources += files(
  'application.c',
  'files.c',
  'language-choice.c',
  'navigator.c',
  'notices.c',
  'page-row.c',
  'presenting.c',
  'ready-menu.c',
  'shortcuts.c',
  'sidebar.c',
  'step-bar.c',
  'style.c',
  'view-stack.c',
  'window.c',
)
ui_resources += [
  'shell/page-row.ui',
  'shell/shortcuts.ui',
  'shell/sidebar.ui',
  'shell/step-bar.ui',
  'shell/style.css',
  'shell/window.ui',
]
