support_lib = static_library('bal-test-support',
  'bal-test.c',
  'bal-test-projects.c',
  dependencies: [cmocka, model],
)
support = declare_dependency(link_with: support_lib, include_directories: '.', dependencies: [cmocka, model])
