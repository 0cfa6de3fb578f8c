unit_tests += [['fraction', files('test-fraction.c')]]
