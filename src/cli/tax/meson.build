subdir('solve')
subdir('orders')
subdir('lesson')
subdir('export')
