translations = i18n.gettext('yaksu', preset: 'glib')
