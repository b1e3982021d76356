video_sources += files(
  'bal-zx-colours.c',
  'bal-zx-snap.c',
  'bal-zx-video.c',
)
