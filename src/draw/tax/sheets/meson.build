draw_sources += files('cut-outs.c', 'key-reasons.c', 'key.c', 'marking-scenes.c', 'set-key.c', 'sheet.c', 'worksheet.c')
