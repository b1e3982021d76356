c_tests += {
  'codec/test-course': [codec, video, importers, cpu],
  'codec/test-encodings': [export, cpu],
  'codec/test-search': [export, importers, cpu],
  'codec/test-zx0': [codec, cpu],
}
