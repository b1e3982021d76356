video_sources += files(
  'bal-zx-snap.c',
  'bal-zx-video.c',
)
