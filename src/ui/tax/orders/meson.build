ui_sources += files('exploring.c', 'list-bar.c', 'orders-view.c', 'summary.c')
ui_resources += [
  'tax/orders/list-bar.ui',
  'tax/orders/orders-view.ui',
  'tax/orders/orders.css',
  'tax/orders/summary.ui',
]
