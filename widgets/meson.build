widgets_sources = []
widgets_includes = []
subdir('canvas')
subdir('charts')
subdir('pixels')
subdir('rooms')
subdir('tiles')
subdir('world')

widgets_lib = static_library('bal-widgets', widgets_sources,
  include_directories: widgets_includes,
  dependencies: [video, adwaita, libm],
  c_pch: gtk_pch,
)
widgets = declare_dependency(link_with: widgets_lib, include_directories: widgets_includes, dependencies: [video, adwaita, libm])
