gi_docgen = find_program('gi-docgen', required: get_option('reference').require(introspection))

if gi_docgen.found()
  custom_target('reference',
    input: libmuster_gir[0],
    output: 'muster-' + api_version,
    command: [gi_docgen, 'generate', '--quiet', '--fatal-warnings', '--no-namespace-dir',
              '--config', files('muster.toml'), '--output-dir=@OUTPUT@', '@INPUT@'],
    install: true,
    install_dir: get_option('datadir') / 'doc',
  )
endif
