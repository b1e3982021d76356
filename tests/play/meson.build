c_tests += {
  'play/test-example': [play],
  'play/test-walk': [play],
}
