with_display = find_program('with-display')

ui_env = cli_env
ui_env.set('ASAN_OPTIONS', asan_options + ':exitcode=99')
ui_env.set('BAL_WINDOW', baldosa.full_path())
ui_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp')

foreach name : [
  'export',
  'files',
  'installed',
  'memory',
  'import',
  'msx',
  'objects',
  'room',
  'safety',
  'run',
  'screens',
  'sprites_page',
  'world',
  'techniques',
  'text',
  'tiles',
  'tutorial',
]
  test('test-' + name.replace('_', '-'), with_display,
    args: ['/usr/bin/python3', '-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    suite: 'ui',
    env: ui_env,
    depends: [baldosa, baldosa_cli, translations],
    priority: 1, # these wait the most, so the others fill the gaps and the end
    timeout: 900,
  )
endforeach

test('test-patches', with_display,
  args: executable('test-patches', 'test-patches.c', dependencies: [support, importers, widgets]),
  suite: 'ui',
  env: ui_env,
  timeout: 300,
)

test('test-window', with_display,
  args: executable('test-window', 'test-window.c', dependencies: [support, window]),
  suite: 'ui',
  env: ui_env,
  depends: [baldosa, manual, translations],
  timeout: 300,
)

test('test-mnemonics', find_program('mnemonics.py'), args: [meson.project_source_root(), translations], suite: 'ui')

benchmark('window', with_display,
  args: [executable('bench-window', '../bench/bench-window.c', dependencies: window)],
  env: {'GTK_A11Y': 'none'},
  timeout: 600,
)

benchmark('start', with_display,
  args: ['/usr/bin/python3', '-B', files('../bench/bench_start.py'), baldosa, baldosa_cli, bench_scale],
  env: {'BAL_SCREEN': '1280x800'},
  timeout: 600,
)
