cli_tests += files('test_web_page.py')
window_tests += files('test_web_window.py')
