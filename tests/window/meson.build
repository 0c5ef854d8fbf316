window_tests = [
  'army',
  'bringing-in',
  'own-army',
  'war',
  'characters',
  'checklist',
  'desktop-habits',
  'dossier-society',
  'mail',
  'main-job',
  'manual',
  'mend',
  'duels',
  'month',
  'orders',
  'society-orders',
  'society-month',
  'files',
  'paris',
  'press',
  'publishing',
  'random-walk',
  'real-mail',
  'recovery',
  'report-jobs',
  'reports',
  'rules',
  'shell',
  'unit-combat',
  'zone-battle',
]

# It only reads screens that other tests work, and is slow.
if get_option('b_sanitize') == 'none'
  window_tests += 'accessibility'
endif

run_with_display = find_program('run-with-display')

window_environment = test_environment
# GTK leaves memory behind in stacks that cannot be told from ours, so these look for no leaks.
window_environment.set('ASAN_OPTIONS', 'detect_leaks=0')
window_environment.set('GSETTINGS_SCHEMA_DIR', settings_schema_dir)
window_environment.set('XDG_DATA_DIRS', settings_schema_dir,
  gtk_dep.get_variable('prefix') / 'share', '/usr/local/share', '/usr/share')

driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'driver-find.c', 'driver-input.c',
    'driver-manager.c', 'screen-reader.c', 'walk-moves.c',
    dependencies: [app_requires, app_dep.partial_dependency(includes: true),
      dependency('gtk4-x11'), dependency('x11')],
  ),
  dependencies: [app_dep, test_support_dep],
  include_directories: include_directories('.'),
)

foreach name : window_tests
  test('window-' + name, run_with_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: compiled_schemas,
    env: window_environment,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach

run_target('screenshots',
  command: [run_with_display, executable('take-screenshots', 'take-screenshots.c', dependencies: driver_dep)],
  env: {'MUSTER_SCREENSHOTS': meson.project_source_root() / 'docs' / 'screenshots', 'LC_ALL': 'C.UTF-8'},
)
