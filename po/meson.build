i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--keyword=SAYS', '--keyword=SAYS_N:1,2', '--keyword=MUSTER_TERM:2'],
  data_dirs: meson.project_source_root() / 'data',
)
