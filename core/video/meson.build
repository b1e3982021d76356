video_sources = files(
  'bal-clash-map.c',
  'bal-clash.c',
  'bal-image.c',
  'bal-lettering.c',
  'bal-render.c',
  'bal-screen.c',
  'bal-scroll.c',
  'bal-sprite-draw.c',
  'bal-store-checks.c',
  'bal-store-screens.c',
  'bal-store.c',
  'bal-tile-animation.c',
  'bal-transition.c',
  'bal-video.c',
  'bal-videos.c',
)
video_includes = [include_directories('.')]
subdir('colours')
subdir('edits')
subdir('msx')
subdir('zx')

video_lib = static_library('bal-video', video_sources,
  include_directories: video_includes,
  dependencies: model,
  c_pch: glib_pch,
)
video = declare_dependency(link_with: video_lib, include_directories: video_includes, dependencies: model)
