# Each folder of libmuster is built with only the folders before it on its include path, so the
# compiler enforces the layers, and no two folders can include each other.
library_folders = [
  'core',
  'rules',
  'model/store', 'model/people', 'model/army', 'model/inputs', 'model/edits', 'model/objects', 'model',
  'systems',
  'systems/society',
  'systems/influence',
  'systems/discipline',
  'systems/career',
  'systems/front',
  'systems/duel',
  'systems/merit',
  'systems/war',
  'systems/appointments',
  'systems/captivity',
  'systems/society/town', 'systems/society/court', 'systems/society/money',
  'systems/battle', 'systems/battle/zone', 'systems/battle/unit',
  'month',
  'orders/words', 'orders/grammar', 'orders', 'orders/reader',
  'io', 'io/save', 'io/roster', 'io/scenario',
  'mail', 'orders/mend',
  'report/document', 'report/drawing', 'report', 'report/gazette', 'report/private', 'report/form',
  'report/site', 'report/gm',
  'api',
]

libmuster_requires = [config_dep, gio_dep, gmime_dep, libxml_dep, pangocairo_dep, zlib_dep, math_dep]
libmuster_includes = [include_directories('.')]
libmuster_layers = []
public_headers = files('muster.h')
public_sources = []
list_folders = {'events': [], 'terms': [], 'orders': [], 'record-types': []}

foreach folder : library_folders
  sources = []
  lists = []
  requires = []
  libmuster_includes += include_directories(folder)
  subdir(folder)
  libmuster_layers += static_library('muster-' + folder.replace('/', '-'), sources,
    dependencies: [libmuster_requires, requires],
    include_directories: libmuster_includes,
    gnu_symbol_visibility: 'hidden',
  )

  foreach list : lists
    list_folders += {list: list_folders[list] + folder}
  endforeach
endforeach

# A line that could be either of two orders, such as "accept AdT", is the earlier one. These systems
# come first, and any others after them.
order_folders = ['systems/influence', 'systems/front', 'systems/duel', 'systems/career', 'systems/war',
                 'systems/appointments']
foreach folder : list_folders['orders']
  if folder not in order_folders
    order_folders += folder
  endif
endforeach
list_folders += {'orders': order_folders}

# Each list is gathered from the folders that have a share in it.
foreach list, folders : list_folders
  includes = ''
  foreach folder : folders
    includes += '#include "@0@/muster-@1@-@2@.h"\n'.format(folder, folder.split('/')[-1], list)
  endforeach

  configure_file(
    input: 'lists' / 'muster-all-@0@.h.in'.format(list),
    output: '@BASENAME@',
    configuration: {'INCLUDES': includes},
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
