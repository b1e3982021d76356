c_tests += {
  'video/test-drawing': [video],
  'video/test-sketch': [video],
  'video/test-snap': [video],
}
