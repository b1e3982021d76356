c_tests += {
  'video/test-msx': [video, importers],
  'video/test-clash': [video],
  'video/test-drawing': [video],
  'video/test-hardware-sprites': [video],
  'video/test-line-colours': [video],
  'video/test-sketch': [video],
  'video/test-snap': [video],
}
