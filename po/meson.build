translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: [
    '--keyword=SAYS',
    '--keyword=SAYS_N:1,2',
    '--keyword=MUSTER_TERM:2',
    '--keyword=MUSTER_TERM_IN:2c,3',
    'data/scenarios/ford-of-saint-aubin.xml',
    'data/scenarios/heath-of-avins.xml',
    'data/scenarios/lines-of-montrevel.xml',
    'data/scenarios/mill-at-corbie.xml',
  ],
  data_dirs: meson.project_source_root() / 'data',
)

catalogues = translations[0]
catalogue_dir = meson.current_build_dir()
