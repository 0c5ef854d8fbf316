test('cli', executable('test-cli', 'test-cli.c', dependencies: [test_support_dep, json_dep]),
  depends: muster_cli,
  env: test_environment,
  protocol: 'tap',
  suite: 'cli',
  timeout: 300,
)

if meson.can_run_host_binaries()
  test('shell-help', find_program('python3'),
    args: [files('test_shell_help.py'), muster_cli, shell_help['muster-cli.1'], shell_help['muster-cli']],
    env: test_environment,
    suite: 'cli',
    timeout: 120,
  )
endif

test('dice-by-the-book', find_program('python3'),
  args: [files('test_dice.py'), muster_cli],
  env: test_environment,
  suite: 'cli',
  timeout: 120,
)

test('published-folders', find_program('python3'),
  args: [files('test_published_folders.py'), muster_cli],
  env: test_environment,
  suite: 'cli',
  timeout: 300,
)
