cmocka = dependency('cmocka', include_type: 'system')

# Each folder adds to this: its test programs' names, and what they link.
c_tests = {}

# Freed memory is guarded until this much more has been freed. At ASan's own 256 MB, the tests spend much of their time
# on fresh pages and on copying page tables. Long traces of each allocation are costly too, and CI's UBSan traps.
asan_options = 'quarantine_size_mb=16:malloc_context_size=4:handle_sigill=1'

test_env = environment({
  'ASAN_OPTIONS': asan_options,
  'BAL_SOURCE_DIR': meson.project_source_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
# Meson's filling of freed memory means nothing to ASan, and only slows the assemblers and emulators.
if get_option('b_sanitize').contains('address')
  test_env.set('MALLOC_PERTURB_', '0')
endif

subdir('support')
subdir('codec')
subdir('model')
subdir('video')
subdir('play')
subdir('import')
subdir('engines')
subdir('fuzz')
subdir('export')
subdir('cli')
subdir('bench')
if get_option('gui')
  subdir('app')
  subdir('ui')
endif

# Compiled as one target, they share a precompiled header.
test_sources = []
test_dependencies = [support]
foreach name, dependencies : c_tests
  test_sources += name + '.c'
  test_dependencies += dependencies
endforeach
test_objects = static_library('bal-tests', test_sources, dependencies: test_dependencies, c_pch: glib_pch, build_by_default: false)

foreach name, dependencies : c_tests
  folder = name.split('/')[0]
  program = executable(name.underscorify(), objects: test_objects.extract_objects(name + '.c'), dependencies: [support, dependencies])
  test(name.split('/')[1], program, suite: folder, env: test_env, timeout: 300)
endforeach
