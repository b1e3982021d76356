# Without line numbers, a translation changes only when a string does.
translations = i18n.gettext('baldosa', preset: 'glib', args: ['--no-location'])[0]
