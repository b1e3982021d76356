video_lib = static_library('bal-video',
  'bal-clash.c',
  'bal-image.c',
  'bal-picture-edits.c',
  'bal-render.c',
  'bal-screen.c',
  'bal-sketch.c',
  'bal-sprite-draw.c',
  'bal-video.c',
  'bal-zx-snap.c',
  'bal-zx-video.c',
  dependencies: model,
)
video = declare_dependency(link_with: video_lib, include_directories: '.', dependencies: model)
