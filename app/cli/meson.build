# The tests start it a thousand times, and with GCC's sanitizers linked in it starts and ends sooner.
sanitizer_args = get_option('b_sanitize') == 'address,undefined' and cc.get_id() == 'gcc' ? ['-static-libasan', '-static-libubsan'] : []

baldosa_cli = executable('baldosa-cli',
  'bal-cli.c',
  'bal-cli-packing.c',
  'bal-cli-project.c',
  'bal-cli-shape.c',
  'bal-command-budget.c',
  'bal-command-check.c',
  'bal-command-convert.c',
  'bal-command-encode.c',
  'bal-command-export.c',
  'bal-command-import.c',
  'bal-command-new.c',
  'bal-command-render.c',
  'bal-command-write-back.c',
  'main.c',
  program_resources,
  dependencies: [export, engines, jansson, play],
  c_pch: glib_pch,
  link_args: sanitizer_args,
  install: true,
)
