c_tests += {
  'play/test-example': [play],
  'play/test-search': [play],
  'play/test-walk': [play],
}
