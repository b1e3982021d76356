art_resources = gnome.compile_resources('bal-art', 'art.gresource.xml', c_name: 'bal_art')

datadir = get_option('datadir')
install_subdir('examples', install_dir: datadir / 'baldosa')

program_resources = []
if is_windows
  subdir('windows')
elif get_option('gui')
  subdir('desktop')
endif
