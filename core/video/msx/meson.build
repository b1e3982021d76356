video_sources += files(
  'bal-msx-pages.c',
  'bal-msx-patterns.c',
  'bal-msx-snap.c',
  'bal-msx-sprites.c',
  'bal-msx-video.c',
  'bal-msx-vram.c',
)
