playback_module = shared_module(
  'playback',
  'fanqi-decoder.c',
  'fanqi-mixer.c',
  'fanqi-pipeline.c',
  'fanqi-playback.c',
  'fanqi-speaker.c',
  sound_resources,
  dependencies: [gio_dep, dependency('gstreamer-1.0', version: '>= 1.20'), math_dep],
  install_dir: moduledir / 'sound',
  kwargs: module_kwargs,
)

sound_dep = declare_dependency(
  link_with: static_library(
    'fanqi-sound', 'fanqi-sound.c',
    dependencies: base_dep,
    link_depends: playback_module,
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: gio_dep,
)
