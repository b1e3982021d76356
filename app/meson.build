# What the window does, without GTK, so that it is tested with no display.
editing_includes = include_directories('editor', 'tools')
editing_lib = static_library('bal-editing',
  'editor/bal-document.c',
  'editor/bal-editor.c',
  'editor/bal-meter.c',
  'editor/bal-planner.c',
  'tools/bal-area-tools.c',
  'tools/bal-brush-tools.c',
  'tools/bal-cell-commands.c',
  'tools/bal-pick-tool.c',
  'tools/bal-room-commands.c',
  'tools/bal-select-tools.c',
  'tools/bal-stroke.c',
  'tools/bal-tool.c',
  include_directories: editing_includes,
  dependencies: [export, importers],
)
editing = declare_dependency(link_with: editing_lib, include_directories: editing_includes, dependencies: [export, importers])

app_resources = gnome.compile_resources('bal-app', 'app.gresource.xml', c_name: 'bal_app', source_dir: ['.', '../data'])

window_includes = include_directories(
  'common',
  'dialogs',
  'room',
  'window',
  'world',
)
window_lib = static_library('bal-window',
  'common/bal-background-editor.c',
  'common/bal-controls.c',
  'common/bal-exit-button.c',
  'common/bal-exit-chooser.c',
  'common/bal-panel.c',
  'common/bal-property-panel.c',
  'common/bal-room-inspector.c',
  'common/bal-room-item.c',
  'common/bal-room-label.c',
  'common/bal-room-list.c',
  'common/bal-zoom-bar.c',
  'dialogs/bal-dialogs.c',
  'dialogs/bal-export-dialog.c',
  'dialogs/bal-new-dialog.c',
  'room/bal-clash-bar.c',
  'room/bal-room-actions.c',
  'room/bal-room-page.c',
  'room/bal-room-status.c',
  'room/bal-room-view.c',
  'room/bal-size-list.c',
  'room/bal-tile-panel.c',
  'room/bal-tool-bar.c',
  'window/bal-application.c',
  'window/bal-export-button.c',
  'window/bal-footer.c',
  'window/bal-recent.c',
  'window/bal-welcome.c',
  'window/bal-window.c',
  'world/bal-connection-table.c',
  'world/bal-world-page.c',
  app_resources,
  include_directories: window_includes,
  dependencies: [editing, widgets],
)
# Whole, since nothing names the resources.
window = declare_dependency(link_whole: window_lib, include_directories: window_includes, dependencies: [editing, widgets])

baldosa = executable('baldosa', 'main.c', dependencies: window, win_subsystem: 'windows', install: true)
