c_tests += {
  'export/test-folder': [export],
  'export/test-programs': [export, importers, cpu],
}
