# An ordinary build only compiles the harness, so that it is linted and stays in step.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('fuzz-import', 'fuzz-import.c',
    dependencies: importers,
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=bal_disk_read,--wrap=g_file_test,--wrap=g_dir_open'],
  )
else
  static_library('fuzz-import', 'fuzz-import.c', dependencies: importers)
endif
