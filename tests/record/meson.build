record_support_dep = declare_dependency(
  link_with: static_library('record-support', 'support.c', dependencies: helpers_dep),
  include_directories: include_directories('.'),
  dependencies: helpers_dep,
)

foreach name : ['contest', 'game', 'record', 'rules', 'typed', 'time-control']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: record_support_dep),
    depends: [fanqi_cli, plugin_targets],
    env: test_env,
    protocol: 'tap',
    suite: 'record',
    timeout: 300,
  )
endforeach
