desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'data')

appstreamcli = find_program('appstreamcli', required: false, disabler: true)
test('metainfo', appstreamcli, args: ['validate', '--no-net', metainfo_file], suite: 'data')

test('desktop', executable('test-desktop', 'test-desktop.c', dependencies: [config_dep, gio_dep, json_dep]),
  depends: [compiled_schemas, desktop_file, mime_file],
  env: test_environment,
  protocol: 'tap',
  suite: 'data',
)
