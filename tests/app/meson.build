c_tests += {
  'app/test-tile-commands': [editing],
}
