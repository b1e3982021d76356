c_tests += {
  'app/test-tile-commands': [editing],
  'app/test-advice': [editing],
  'app/test-document': [editing],
  'app/test-kinds': [editing],
  'app/test-objects': [editing],
  'app/test-pixel-art': [editing],
  'app/test-scatter': [editing],
  'app/test-scenery': [editing],
  'app/test-screen-commands': [editing],
  'app/test-sprite-commands': [editing],
  'app/test-tools': [editing],
}
