project(
  'fanqi', 'c',
  version: '1.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
fs = import('fs')
cc = meson.get_compiler('c')

app_id = 'io.github.fanqi.Fanqi'
resource_path = '/' + app_id.replace('.', '/')
api_version = '1'

prefix = get_option('prefix')
datadir = get_option('datadir')
libdir = get_option('libdir')
plugindir = libdir / 'fanqi' / 'plugins'

# The oldest supported stack. Pinning both ends keeps newer calls and deprecation noise out.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wno-trigraphs',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wwrite-strings',
  ),
  language: 'c',
)

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gmodule_dep = dependency('gmodule-2.0')
math_dep = cc.find_library('m', required: false)
icu_dep = [dependency('icu-i18n'), dependency('icu-uc')]
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
peas_dep = dependency('libpeas-2', 'libpeas-1.0')
peas_2 = peas_dep.name() == 'libpeas-2'

# Installed programs find their parts from where they stand, so any prefix works.
path_to_prefix = []
foreach part : get_option('bindir').split('/')
  path_to_prefix += '..'
endforeach
bin_to_prefix = '/'.join(path_to_prefix)
program_rpath = prefix == '/usr' ? '' : '$ORIGIN' / bin_to_prefix / libdir

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('RESOURCE_PATH', resource_path)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', 'fanqi')
config.set_quoted('BIN_TO_PREFIX', bin_to_prefix)
config.set_quoted('RELATIVE_BINDIR', get_option('bindir'))
config.set_quoted('RELATIVE_LIBDIR', libdir)
config.set_quoted('RELATIVE_DATADIR', datadir)
config.set_quoted('RELATIVE_LOCALEDIR', get_option('localedir'))
config.set_quoted('RELATIVE_PLUGINDIR', plugindir)
config.set10('HAVE_PEAS_2', peas_2)
configure_file(output: 'config.h', configuration: config)
config_inc = include_directories('.')

# Programs that find this file above them run from the build tree.
configure_file(output: 'fanqi-uninstalled', configuration: configuration_data())

subdir('po')

# Each layer is a library that sees the headers of its dependencies alone.
layer_kwargs = {
  'c_args': '-DG_LOG_DOMAIN="Fanqi"',
  'include_directories': config_inc,
  'gnu_symbol_visibility': 'hidden',
}

# For the modules of fanqi-module.h, which are installed in a folder of moduledir.
moduledir = libdir / 'fanqi' / 'modules'
module_kwargs = layer_kwargs + {'gnu_symbol_visibility': 'default', 'name_prefix': '', 'install': true}

subdir('src/base')
subdir('src/core')
subdir('src/words')
subdir('src/art')
subdir('src/engine')
subdir('src/host')
subdir('src/record')
subdir('src/play')
subdir('src/store')
subdir('src/explain')
subdir('src/exercise')
subdir('src/review')
subdir('src/analysis')
subdir('src/lessons')
subdir('src/net')
subdir('src/friend')
subdir('src/live')
subdir('src/cli')
subdir('plugins')
subdir('data')
subdir('src/sound')
subdir('src/ui')
subdir('docs')
if get_option('tests')
  subdir('build-aux')
  subdir('tests')
endif
