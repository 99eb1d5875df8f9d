# The example plugins and the headers of release 1.0.0. They stand for other people's plugins, so
# they never change.
fixture_targets += [
  shared_module(
    'eager', 'eager.c',
    include_directories: include_directories('include'),
    link_with: libfanqi,
    dependencies: [gio_dep, peas_dep],
  ),
  fs.copyfile('eager.plugin'),
  fs.copyfile('greedy.plugin'),
  fs.copyfile('greedy.py'),
]
