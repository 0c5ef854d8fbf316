cli_sources = files(
  'main.c',
  'muster-call-files.c',
  'muster-command-check.c',
  'muster-command-new.c',
  'muster-command-odds-front.c',
  'muster-command-odds.c',
  'muster-command-report.c',
  'muster-command-roster.c',
  'muster-command-run.c',
  'muster-command-show.c',
  'muster-command-simulate.c',
  'muster-command.c',
  'muster-options.c',
  'muster-output.c',
  'muster-view-army.c',
  'muster-view-characters.c',
  'muster-view-events.c',
)

muster_cli = executable('muster-cli', cli_sources,
  dependencies: [libmuster_static_dep, json_dep],
  install: true,
)
