adwaita_dep = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8'),
    dependency('libadwaita-1', version: '>= 1.2'),
  ],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)

ui_sources = gnome.compile_resources(
  'fanqi-resources',
  configure_file(
    input: 'fanqi.gresource.in',
    output: 'fanqi.gresource.xml',
    configuration: {'RESOURCE_PATH': resource_path},
  ),
  c_name: 'fanqi_ui',
)

ui_folders = ['board', 'common', 'game', 'archive', 'teach', 'app']
foreach folder : ui_folders
  subdir(folder)
endforeach

ui_inc = include_directories(ui_folders)
ui_deps = [adwaita_dep, play_dep]

libui = static_library(
  'fanqi-ui', ui_sources,
  c_args: '-DG_LOG_DOMAIN="Fanqi"',
  include_directories: ui_inc,
  dependencies: [ui_deps, sound_dep.partial_dependency(includes: true)],
)

# Nothing refers to the resources by name, so a plain link would leave them out.
ui_dep = declare_dependency(
  link_whole: libui,
  include_directories: ui_inc,
  dependencies: [ui_deps, sound_dep],
)

fanqi_app = executable(
  'fanqi', 'app/main.c',
  dependencies: ui_dep,
  install: true,
  install_rpath: program_rpath,
)
