c_tests += {
  'import/test-maps': [importers],
  'import/test-pictures': [importers],
  'import/test-png': [importers, libpng],
  'import/test-tile-link': [importers],
}
