ui_sources += files('list-bar.c', 'orders-view.c', 'request-queue.c', 'summary.c')
ui_resources += [
  'tax/orders/list-bar.ui',
  'tax/orders/orders-view.ui',
  'tax/orders/orders.css',
  'tax/orders/summary.ui',
]
