datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_config = {
  'APP_ID': app_id,
  'APP_PATH': '/@0@/'.format(app_id.replace('.', '/')),
  'MIME_TYPE': 'application/x-muster',
  'VERSION': meson.project_version(),
}

settings_schema = configure_file(
  input: 'muster.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: desktop_config,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# With GSETTINGS_SCHEMA_DIR set to this folder, the app runs without being installed.
settings_schema_dir = meson.current_build_dir()
compiled_schemas = custom_target('compiled-schemas',
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'muster.desktop.in.in',
    output: 'muster.desktop.in',
    configuration: desktop_config,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'muster.metainfo.xml.in.in',
    output: 'muster.metainfo.xml.in',
    configuration: desktop_config,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: configure_file(
    input: 'muster.mime.xml.in.in',
    output: 'muster.mime.xml.in',
    configuration: desktop_config,
  ),
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_data('schemas/game.rng', 'schemas/scenario.rng', install_dir: datadir / 'muster' / 'schemas')
install_subdir('scenarios', exclude_files: ['scenarios.gresource.xml'], install_dir: datadir / 'muster')

subdir('icons')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
