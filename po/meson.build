i18n.gettext('baldosa', preset: 'glib')
