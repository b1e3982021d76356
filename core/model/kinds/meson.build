model_sources += files(
  'bal-asset.c',
  'bal-backdrop-kind.c',
  'bal-font-kind.c',
  'bal-kind.c',
  'bal-layout-kind.c',
  'bal-message-kind.c',
  'bal-object-type-kind.c',
  'bal-room-kind.c',
  'bal-screen-kind.c',
  'bal-sprite-kind.c',
  'bal-tileset-kind.c',
)
model_includes += include_directories('.')
