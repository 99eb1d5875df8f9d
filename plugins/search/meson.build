search_kwargs = {
  'gnu_symbol_visibility': 'hidden',
  'pic': true,
}

search_sources = files(
  'analysis.c',
  'chance.c',
  'evaluator.c',
  'helper-threads.c',
  'kernel-vector.c',
  'key-history.c',
  'game-engine.c',
  'move-inputs.c',
  'proof.c',
  'search.c',
  'search-setup.c',
  'selection.c',
  'state.c',
  'root-search.c',
)
search_game_sources = {
  'pocket': files('pocket/layouts.c', 'pocket/retrograde.c', 'pocket/solver.c'),
  'banqi': files('banqi/endgame-table.c', 'banqi/house-inputs.c', 'banqi/solver.c'),
  'junqi': files('junqi/flag-race.c'),
}

search_presets = {
  'pocket': ['pocket'],
  'banqi': ['banqi', 'banqi+chain+blind+nochase', 'banqi+chain+blind+charge+diagonal+nochase'],
  'junqi': ['junqi', 'junqi+weakflag'],
}

# The search is compiled once for each game, with that game's folder on the include path.
search_game_deps = {}
search_libraries = []
foreach game, own_sources : search_game_sources
  headers = declare_dependency(
    include_directories: include_directories('.', game, '../common'),
    dependencies: [core_dep, math_dep],
  )
  weights_size = fs.size('weights' / game + '.bin')
  weights_hash = 'h'
  foreach preset : search_presets[game]
    weights = 'weights' / preset + '.bin'
    assert(fs.size(weights) == weights_size, weights + ' has the wrong size')
    # Reading makes Meson configure again when the weights change, and the hash then rebuilds them.
    fs.read(weights, encoding: 'latin-1')
    weights_hash += fs.hash(weights, 'sha256')
  endforeach

  # The assembler reads the weights itself, which link-time optimisation would not follow.
  weights_library = static_library(
    'fanqi-weights-' + game, 'weights.c',
    c_args: [
      '-DWEIGHTS_DIR="@0@"'.format(meson.current_source_dir() / 'weights'),
      '-DWEIGHTS_SIZE=@0@'.format(weights_size),
      '-DWEIGHTS_HASH=' + weights_hash,
      '-fno-lto',
    ],
    dependencies: headers,
    kwargs: search_kwargs,
  )

  scalar_library = static_library(
    'fanqi-scalar-' + game, 'kernel-scalar.c',
    c_args: cc.get_supported_arguments('-fno-tree-vectorize', '-fno-tree-slp-vectorize'),
    dependencies: headers,
    override_options: ['optimization=3'],
    kwargs: search_kwargs,
  )

  # Speed is strength, so every kind of build optimises the search.
  library = static_library(
    'fanqi-search-' + game, search_sources, own_sources,
    game / 'inputs.c', game / 'piece-inputs.c', game / 'rules.c',
    dependencies: headers,
    link_with: [weights_library, scalar_library],
    override_options: ['optimization=3'],
    kwargs: search_kwargs,
  )
  search_libraries += library
  search_game_deps += {game: declare_dependency(link_with: library, dependencies: headers)}
endforeach

# Four plugins search, and share one copy of the code and the weights.
search_library = shared_library(
  'fanqi-search', 'search-engine.c',
  dependencies: core_dep,
  link_with: search_libraries,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: libdir / 'fanqi',
  install_rpath: prefix == '/usr' ? '' : '$ORIGIN/..',
)

search_dep = declare_dependency(
  link_with: [
    static_library('fanqi-level', 'level.c', dependencies: plugin_common_dep, kwargs: search_kwargs),
    search_library,
  ],
  include_directories: include_directories('.'),
  dependencies: plugin_common_dep,
)

search_module_kwargs = plugin_module_kwargs + {
  'dependencies': search_dep,
  'install_rpath': '$ORIGIN/../..' + (plugin_rpath == '' ? '' : ':' + plugin_rpath),
}
