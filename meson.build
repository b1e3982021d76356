project('baldosa', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'werror=true', 'buildtype=debugoptimized'],
)

app_id = 'org.baldosa.Baldosa'
cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  # A callback's parameters are fixed by its caller.
  '-Wno-unused-parameter',
  '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wno-format-nonliteral', '-Wvla',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Baldosa"',
  '-DGETTEXT_PACKAGE="baldosa"',
  '-DBAL_APP_ID="@0@"'.format(app_id),
  '-DBAL_VERSION="@0@"'.format(meson.project_version()),
  '-DBAL_PREFIX="@0@"'.format(get_option('prefix')),
  '-DBAL_LOCALE_DIR="@0@"'.format(get_option('localedir')),
  language: 'c',
)

glib = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
jansson = dependency('jansson', version: '>= 2.14', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
libzstd = dependency('libzstd', include_type: 'system')
shlwapi = is_windows ? cc.find_library('shlwapi') : []
libm = cc.find_library('m', required: false)

# For the code that the tests, which are built at -O1, spend most of their time in.
hot_options = get_option('optimization') == '1' ? ['optimization=2'] : []

glib_pch = get_option('precompile') ? [meson.current_source_dir() / 'build-aux/glib-pch.h'] : []
gtk_pch = get_option('precompile') ? [meson.current_source_dir() / 'build-aux/gtk-pch.h'] : []

# Each layer sees only the headers of the layers that it names, so a wrong include fails the build.
subdir('data')
subdir('codec')
subdir('core')
subdir('export')
subdir('app/cli')
if get_option('gui')
  adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  subdir('widgets')
  subdir('app')
endif
if not is_windows
  subdir('data/shell')
endif
subdir('po')
install_data('README.md', 'CHANGELOG.md', 'LICENSE', install_dir: datadir / 'doc' / 'baldosa')
install_subdir('docs', install_dir: datadir / 'doc' / 'baldosa')
if get_option('tests')
  subdir('tests')
endif
