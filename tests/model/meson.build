c_tests += {
  'model/test-project-file': [],
}
