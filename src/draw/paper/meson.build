draw_sources += files('document.c', 'lesson-sheet.c', 'parts.c', 'table.c')
