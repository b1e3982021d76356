# Without line numbers, a translation changes only when a string does.
i18n.gettext('baldosa', preset: 'glib', args: ['--no-location'])
