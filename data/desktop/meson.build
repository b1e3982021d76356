po_dir = meson.project_source_root() / 'po'

i18n.merge_file(type: 'desktop', input: app_id + '.desktop.in', output: app_id + '.desktop', po_dir: po_dir,
  install: true, install_dir: datadir / 'applications')
i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml', po_dir: po_dir,
  install: true, install_dir: datadir / 'metainfo')
install_data(app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('../icons' / app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')

gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
