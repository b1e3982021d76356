c_tests += {
  'export/test-demo': [spectrum, importers, play],
  'export/test-assemblers': [export, cpu],
  'export/test-c': [export, importers, cpu],
  'export/test-names': [export, cpu],
  'export/test-presets': [export, cpu],
  'export/test-folder': [export],
  'export/test-objects': [export, play, cpu],
  'export/test-banks': [export, importers, cpu],
  'export/test-techniques': [export, importers, cpu],
  'export/test-room-table': [export, cpu],
  'export/test-sprites': [export, cpu],
  'export/test-programs': [export, importers, cpu],
}
