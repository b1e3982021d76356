cli_env = test_env
cli_env.set('BAL_CLI', baldosa_cli.full_path())
cli_env.set('BAL_BUILD_DIR', meson.project_build_root())
cli_env.set('PYTEST_DISABLE_PLUGIN_AUTOLOAD', '1')
# A sanitizer's usual status, 1, would pass for bad input. Short runs are much quicker for keeping the shortest traces
# that still find leaks; run a failing command by hand for the whole trace.
cli_env.set('ASAN_OPTIONS', asan_options + ':exitcode=99:malloc_context_size=2')
cli_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1:exitcode=99')

foreach name : [
  'addresses',
  'calls',
  'cartridge',
  'check',
  'convert',
  'export_losses',
  'first_program',
  'formats',
  'game',
  'import_cast',
  'import_fonts',
  'import_games',
  'import_graphics',
  'import_kinds',
  'import_msx',
  'import_text',
  'import_tiled',
  'install',
  'kept_work',
  'language',
  'manual',
  'memory',
  'msx_export',
  'packing',
  'projects',
  'safety',
  'screens',
  'tape',
  'tiled_objects',
  'time',
  'write_back',
  'write_mk1',
  'write_tiled',
  'toolchains',
]
  test('test-' + name.replace('_', '-'), find_program('/usr/bin/python3', 'python3'),
    args: ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    suite: 'cli',
    env: cli_env,
    depends: [baldosa_cli, translations],
    timeout: 300,
  )
endforeach
