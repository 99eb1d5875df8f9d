fixture_dir = meson.current_build_dir()
fixture_targets = []

fixture_code = static_library(
  'fixture', 'fixture.c',
  include_directories: include_directories('../../../plugins/common'),
  dependencies: plugin_deps,
)

fixture_infos = {
  'unloadable': {'loader': 'c', 'abi': 1},
  'no-library': {'loader': 'c', 'abi': 1},
  'wrong-abi': {'loader': 'c', 'abi': 2},
}
fixture_targets += fs.copyfile('broken.plugin.in', 'broken.plugin')
fixture_targets += fs.copyfile('broken.plugin.in', 'libunloadable.so')

foreach id : ['steady', 'patient', 'chatty', 'crashes', 'hangs', 'exits', 'floods', 'babbles',
              'cheats', 'refuses', 'empty']
  fixture_targets += shared_module(id, link_whole: fixture_code, dependencies: plugin_deps)
  fixture_infos += {id: {'loader': 'c', 'abi': 1}}
endforeach

foreach id : ['py_steady', 'py_raises', 'py_exits', 'py_confused', 'py_hangs', 'py_unloadable']
  fixture_targets += fs.copyfile('fixture.py', id + '.py')
  fixture_infos += {id: {'loader': 'python3', 'abi': 1}}
endforeach

# The name that libpeas 2 has for the loader.
fixture_targets += fs.copyfile('fixture.py', 'py_newer.py')
fixture_infos += {'py_newer': {'loader': 'python', 'abi': 1}}

foreach id, info : fixture_infos
  configure_file(
    input: 'fixture.plugin.in',
    output: id + '.plugin',
    configuration: info + {'id': id, 'think': id.endswith('hangs') ? 50 : 60000},
  )
endforeach
