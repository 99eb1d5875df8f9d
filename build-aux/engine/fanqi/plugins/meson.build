# Laid out as a user's data folder: XDG_DATA_HOME=BUILD/build-aux/engine finds it.
shared_module(
  'handmade', 'handmade-plugin.c', '../../handmade.c',
  dependencies: engine_tools_dep,
  override_options: ['optimization=3'],
)
fs.copyfile('handmade.plugin')
