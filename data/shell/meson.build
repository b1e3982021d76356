completions = datadir / 'bash-completion' / 'completions'
install_data('baldosa-cli.bash', rename: 'baldosa-cli', install_dir: completions)
if get_option('gui')
  install_data('baldosa.bash', rename: 'baldosa', install_dir: completions)
  install_man('baldosa.1')
endif

# The commands and options come from the program's own --help, so that they cannot go out of date.
if meson.can_run_host_binaries()
  custom_target(
    input: 'baldosa-cli.1.in',
    output: 'baldosa-cli.1',
    command: [find_program('../../build-aux/write-man.py'), baldosa_cli, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
