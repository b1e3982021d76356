c_tests += {
  'play/test-walk': [play],
}
