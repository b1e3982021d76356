c_tests += {
  'video/test-drawing': [video],
  'video/test-snap': [video],
}
