c_tests += {
  'import/test-maps': [importers],
  'import/test-pictures': [importers],
  'import/test-png': [importers, libpng],
  'import/test-round-trip': [export, importers],
  'import/test-tile-link': [importers],
}
