subdir('plugins')

engine_test_env = test_env
engine_test_env.set('FANQI_PLUGIN_PATH', fixture_dir)
engine_test_env.set('FANQI_BUILD_DIR', meson.project_build_root())
engine_test_env.set('PYTHONDONTWRITEBYTECODE', '1')

engine_test_kwargs = {
  'env': engine_test_env,
  'depends': [fanqi_cli, plugin_targets, fixture_targets, core_gir],
  'suite': 'engine',
  'timeout': 300,
}

engine_test_support = static_library(
  'engine-support', 'support.c',
  dependencies: [helpers_dep, play_dep],
)

foreach name : ['added-engines', 'protocol', 'catalog', 'engine', 'failures', 'fairness', 'score']
  test(
    name,
    executable(
      'test-' + name, 'test-' + name + '.c',
      name == 'score' ? files('../../src/cli/cli-score.c') : [],
      include_directories: include_directories('../../src/cli'),
      link_with: engine_test_support,
      dependencies: [helpers_dep, play_dep],
    ),
    protocol: 'tap',
    kwargs: engine_test_kwargs,
  )
endforeach

engine_test_python = find_program('/usr/bin/python3', 'python3')

foreach name : ['cli', 'host', 'match', 'mgtp', 'orphans', 'examples']
  test(name, engine_test_python, args: files('test_' + name + '.py'), kwargs: engine_test_kwargs)
endforeach

# Installing builds whatever is missing, so this runs alone, and first, so that nothing else waits
# for its turn. It would add nothing under sanitizers.
if get_option('b_sanitize') == 'none'
  test(
    'guide', engine_test_python,
    args: [files('test_guide.py'), prefix, get_option('bindir'), libdir],
    is_parallel: false,
    priority: 2,
    kwargs: engine_test_kwargs + {'timeout': 1800},
  )
endif
