# Each folder of libmuster is built with only the folders before it on its include path, so the
# compiler enforces the layers.
library_folders = ['core', 'rules', 'model', 'systems', 'month', 'orders', 'io', 'mail', 'report', 'api']

libmuster_requires = [config_dep, gio_dep, gmime_dep, libxml_dep, pangocairo_dep, zlib_dep, math_dep]
libmuster_includes = []
libmuster_layers = []
public_headers = files('muster.h')
public_sources = []

foreach folder : library_folders
  sources = []
  libmuster_includes += include_directories(folder)
  subdir(folder)
  libmuster_layers += static_library('muster-' + folder, sources,
    dependencies: libmuster_requires,
    include_directories: libmuster_includes,
    gnu_symbol_visibility: 'hidden',
  )
endforeach

# The programs and the tests link statically, and so see the private headers too.
libmuster_static_dep = declare_dependency(
  link_with: static_library('muster-private', link_whole: libmuster_layers),
  dependencies: libmuster_requires,
  include_directories: libmuster_includes,
)

libmuster = shared_library('muster-' + api_version,
  link_whole: libmuster_layers,
  dependencies: libmuster_requires,
  soversion: 0,
  install: true,
)

install_headers(public_headers, subdir: 'muster-' + api_version)

import('pkgconfig').generate(
  name: 'Muster',
  description: 'Games of the Muster console',
  filebase: 'muster-' + api_version,
  subdirs: 'muster-' + api_version,
  libraries: ['-L${libdir}', '-lmuster-' + api_version],
  requires: gio_dep,
)

libmuster_gir = []
introspection = find_program('g-ir-scanner', required: get_option('introspection')).found()
if introspection
  libmuster_gir = gnome.generate_gir(libmuster,
    sources: public_headers + public_sources,
    namespace: 'Muster',
    nsversion: api_version,
    identifier_prefix: 'Muster',
    symbol_prefix: 'muster',
    export_packages: 'muster-' + api_version,
    header: 'muster.h',
    includes: ['Gio-2.0'],
    include_directories: libmuster_includes,
    extra_args: ['--warn-all', '--quiet'],
    fatal_warnings: true,
    install: true,
  )
endif

subdir('cli')
subdir('app')
