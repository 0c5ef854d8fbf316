test('cli', executable('test-cli', 'test-cli.c', dependencies: [test_support_dep, json_dep]),
  depends: muster_cli,
  env: test_environment,
  protocol: 'tap',
  suite: 'cli',
  timeout: 300,
)
