icon = custom_target('baldosa.ico', input: '../icons' / app_id + '.svg', output: 'baldosa.ico',
  command: [find_program('../../build-aux/win32/draw-icon'), '@INPUT@', '@OUTPUT@'],
)
facts = {
  'VERSION': meson.project_version(),
  'NUMBERS': ','.join(meson.project_version().split('.')),
  'ICON': icon.full_path(),
  'MANIFEST': meson.current_source_dir() / 'baldosa.manifest',
}
program_resources = import('windows').compile_resources(configure_file(input: 'baldosa.rc.in', output: 'baldosa.rc', configuration: facts),
  depends: icon,
  depend_files: 'baldosa.manifest',
)
