draw_sources += files('cut-outs.c', 'key-reasons.c', 'key.c', 'sheet.c', 'worksheet.c')
