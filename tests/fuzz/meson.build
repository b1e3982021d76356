no_disk = ['-Wl,--wrap=bal_disk_read,--wrap=g_file_test,--wrap=g_dir_open']
harnesses = {'import': no_disk, 'project': [], 'write': no_disk}

# An ordinary build only compiles the harnesses, so that they are linted and stay in step.
foreach name, link_args : harnesses
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, 'fuzz-@0@.c'.format(name), dependencies: [engines, jansson], link_args: ['-fsanitize=fuzzer'] + link_args)
  else
    static_library('fuzz-' + name, 'fuzz-@0@.c'.format(name), dependencies: [engines, jansson])
  endif
endforeach
