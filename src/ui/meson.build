# Nothing refers to a folder's resources by name, so each library is linked whole.
subdir('common')
subdir('board')
subdir('study')
subdir('history')
subdir('teach')
subdir('game')
subdir('app')

fanqi_app = executable(
  'fanqi', 'app/main.c',
  dependencies: ui_app_dep,
  install: true,
  install_rpath: program_rpath,
)
