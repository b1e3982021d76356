# What the window does, without GTK, so that it is tested with no display.
editing_sources = []
editing_includes = []
subdir('editor')
subdir('tools')
editing_lib = static_library('bal-editing', editing_sources,
  include_directories: editing_includes,
  dependencies: [export, engines, play],
  c_pch: glib_pch,
)
editing = declare_dependency(link_with: editing_lib, include_directories: editing_includes, dependencies: [export, engines, play])

app_resources = gnome.compile_resources('bal-app', 'app.gresource.xml', c_name: 'bal_app', source_dir: ['.', '../data'])

manual = custom_target('manual',
  output: 'manual',
  depfile: 'manual.d',
  command: [find_program('../build-aux/write-manual.py'), find_program('cmark-gfm', native: true), meson.project_source_root(),
            '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: 'share/doc/baldosa',
)

window_sources = []
window_includes = []
subdir('kit')
subdir('shared')
subdir('dialogs')
subdir('import')
subdir('memory')
subdir('objects')
subdir('problems')
subdir('room')
subdir('run')
subdir('screens')
subdir('sprites')
subdir('text')
subdir('tiles')
subdir('window')
subdir('world')
window_lib = static_library('bal-window', window_sources, app_resources,
  include_directories: window_includes,
  dependencies: [editing, widgets],
  c_pch: gtk_pch,
)
# Whole, since nothing names the resources.
window = declare_dependency(link_whole: window_lib, include_directories: window_includes, dependencies: [editing, widgets])

baldosa = executable('baldosa', 'main.c', program_resources, dependencies: window, win_subsystem: 'windows', install: true)
