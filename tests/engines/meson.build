c_tests += {
  'engines/test-hand-back': [engines, jansson],
  'engines/test-agd': [engines],
}
