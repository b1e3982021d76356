c_tests += {
  'export/test-folder': [export],
  'export/test-objects': [export, play, cpu],
  'export/test-sprites': [export, cpu],
  'export/test-programs': [export, importers, cpu],
}
