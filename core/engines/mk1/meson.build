engines_sources += files(
  'bal-mk1-engine.c',
  'bal-mk1-rules.c',
  'bal-mk1-world.c',
  'bal-mk1-write-ene.c',
  'bal-mk1-write-sheets.c',
  'bal-mk1-write.c',
)
