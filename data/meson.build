art_resources = gnome.compile_resources('bal-art', 'art.gresource.xml', c_name: 'bal_art')

install_data('examples/example.baldosa', install_dir: get_option('datadir') / 'baldosa' / 'examples')

if get_option('gui')
  install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'scalable' / 'apps')
endif
