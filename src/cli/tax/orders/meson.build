cli_sources += files('orders.c')
commands += 'orders'
