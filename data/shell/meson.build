# These are written from what the programs answer to --help, so they cannot fall behind them.
if not meson.can_run_host_binaries()
  subdir_done()
endif

fill_from_help = find_program(meson.project_source_root() / 'build-aux' / 'fill-from-help.py')
man_dir = get_option('mandir') / 'man1'
completion_dir = datadir / 'bash-completion' / 'completions'

shell_help = {}
foreach output, recipe : {
  'muster.1': ['muster.1.in', muster, man_dir],
  'muster-cli.1': ['muster-cli.1.in', muster_cli, man_dir],
  'muster': ['completion.bash.in', muster, completion_dir],
  'muster-cli': ['completion.bash.in', muster_cli, completion_dir],
}
  shell_help += {output: custom_target('shell-help-' + output,
    input: recipe[0],
    output: output,
    command: [fill_from_help, recipe[1], meson.project_version(), '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: recipe[2],
  )}
endforeach
