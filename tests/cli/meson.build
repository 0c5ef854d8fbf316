test('cli', executable('test-cli', 'test-cli.c', dependencies: [test_support_dep, json_dep]),
  depends: muster_cli,
  env: test_environment,
  protocol: 'tap',
  suite: 'cli',
  timeout: 300,
)

test('dice-by-the-book', find_program('python3'),
  args: [files('test_dice.py'), muster_cli],
  env: test_environment,
  suite: 'cli',
  timeout: 120,
)
