# Reading makes Meson configure again when the weights change, and the hash then rebuilds them.
fs.read('weights.bin', encoding: 'latin-1')

search_kwargs = {
  'dependencies': plugin_common_dep,
  'gnu_symbol_visibility': 'hidden',
  'pic': true,
}

# The assembler reads the weights itself, which link-time optimisation would not follow.
search_weights = static_library(
  'fanqi-weights', 'weights.c',
  c_args: [
    '-DWEIGHTS_PATH="@0@"'.format(meson.current_source_dir() / 'weights.bin'),
    '-DWEIGHTS_SIZE=@0@'.format(fs.size('weights.bin')),
    '-DWEIGHTS_HASH=h' + fs.hash('weights.bin', 'sha256'),
    '-fno-lto',
  ],
  kwargs: search_kwargs,
)

search_scalar = static_library(
  'fanqi-scalar', 'kernel-scalar.c',
  c_args: cc.get_supported_arguments('-fno-tree-vectorize', '-fno-tree-slp-vectorize'),
  override_options: ['optimization=3'],
  kwargs: search_kwargs,
)

# Speed is strength, so every kind of build optimises the search.
search_dep = declare_dependency(
  link_with: static_library(
    'fanqi-search',
    'analysis.c',
    'chance.c',
    'inputs.c',
    'judge.c',
    'kernel-vector.c',
    'level.c',
    'search.c',
    'solver.c',
    'state.c',
    'thinker.c',
    link_with: [search_weights, search_scalar],
    override_options: ['optimization=3'],
    kwargs: search_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: plugin_common_dep,
)

search_module_kwargs = plugin_module_kwargs + {'dependencies': search_dep}
