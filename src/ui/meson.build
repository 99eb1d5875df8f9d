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

# Nothing refers to a folder's resources by name, so each library is linked whole. It is given only
# the headers of those that it uses, or meson would copy them into it.
subdir('common')
subdir('board')
subdir('choosers')
subdir('moves')
subdir('analysis')
subdir('exercise')
subdir('review')
subdir('history')
subdir('teach')
subdir('puzzles')
subdir('game')
subdir('friend')
subdir('home')
subdir('engines')
subdir('app')

fanqi_app = executable(
  'fanqi', 'app/main.c',
  dependencies: ui_app_dep,
  install: true,
  install_rpath: program_rpath,
)
