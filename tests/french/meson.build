# gettext translates nothing under the C locale, and few machines have a French one installed.
localedef = find_program('localedef', required: false, disabler: true)
locales = {}
foreach name : ['fr_FR', 'de_DE']
  locales += {name: custom_target(
    output: name + '.stamp',
    capture: true,
    command: [localedef, '--inputfile=' + name, '--charmap=UTF-8', '@OUTDIR@/' + name + '.UTF-8'],
  )}
endforeach
french_locale = locales['fr_FR']

french = {
  'LANGUAGE': 'fr',
  'LC_ALL': 'fr_FR.UTF-8',
  'LOCPATH': meson.current_build_dir(),
  'MUSTER_LOCALEDIR': catalogue_dir,
}

french_environment = test_environment
french_window_environment = window_environment
foreach name, value : french
  french_environment.set(name, value)
  french_window_environment.set(name, value)
endforeach

test('french-catalogue', find_program('python3'),
  args: files('test_catalogue.py', '../../po/fr.po'),
  suite: 'french',
)

test('french', executable('test-french', 'test-french.c', dependencies: test_support_dep),
  depends: [french_locale, catalogues, muster_cli],
  env: french_environment,
  protocol: 'tap',
  suite: 'french',
  timeout: 300,
)

test('french-wordings',
  executable('test-french-wordings', '../unit/test-wordings.c', dependencies: test_support_dep),
  depends: [french_locale, catalogues],
  env: french_environment,
  protocol: 'tap',
  suite: 'french',
  timeout: 300,
)

test('numbers', executable('test-numbers', 'test-numbers.c', dependencies: test_support_dep),
  depends: [french_locale, locales['de_DE'], muster_cli],
  env: french_environment,
  protocol: 'tap',
  suite: 'french',
  timeout: 300,
)

test('french-window', run_with_display,
  args: executable('test-french-window', 'test-french-window.c', dependencies: driver_dep),
  depends: [french_locale, catalogues, compiled_schemas],
  env: french_window_environment,
  protocol: 'tap',
  suite: 'french',
  timeout: 300,
)
