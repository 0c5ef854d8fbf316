test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'XDG_STATE_HOME': meson.current_build_dir() / 'state',
})

subdir('bindings')
subdir('desktop')
subdir('support')
subdir('cli')
subdir('browser')
subdir('package')
subdir('tools')
subdir('unit')
subdir('fuzz')
subdir('window')
subdir('french')
subdir('bench')
