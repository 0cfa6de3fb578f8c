subdir('orders')
subdir('lesson')
subdir('sheets')
