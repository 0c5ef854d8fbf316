project('muster', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.muster_gm.Muster'
api_version = '1.0'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
libxml_dep = dependency('libxml-2.0', version: '>= 2.9')
pangocairo_dep = dependency('pangocairo', version: '>= 1.50')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
gmime_dep = dependency('gmime-3.0', version: '>= 3.2')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
gtk_dep = dependency('gtk4', version: '>= 4.8')
md4c_dep = dependency('md4c', version: '>= 0.4.8')
zlib_dep = dependency('zlib', version: '>= 1.2.9')
math_dep = cc.find_library('m', required: false)

# The pins make the compiler refuse anything newer than the baseline.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Muster"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

# Apart from config.h, so that a new prefix does not mean compiling everything again.
paths = configuration_data()
paths.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config-paths.h', configuration: paths)

config_dep = declare_dependency(include_directories: include_directories('.'))

subdir('data')
subdir('docs')
subdir('ui')
subdir('src')
subdir('data/shell')
subdir('po')
subdir('docs/reference')
if get_option('tests')
  subdir('tests')
endif
