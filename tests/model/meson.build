c_tests += {
  'model/test-cast': [video],
  'model/test-checks': [],
  'model/test-history': [],
  'model/test-project-file': [],
  'model/test-random-edits': [video],
  'model/test-rooms': [],
  'model/test-shipped-projects': [],
  'model/test-tile-edits': [],
  'model/test-world-edits': [],
}
