c_tests += {
  'model/test-project-file': [],
  'model/test-shipped-projects': [],
}
