gstreamer_dep = dependency('gstreamer-1.0', version: '>= 1.20')

libsound = static_library(
  'fanqi-sound',
  'fanqi-decoder.c',
  'fanqi-mixer.c',
  'fanqi-pipeline.c',
  'fanqi-playback.c',
  'fanqi-sound.c',
  'fanqi-speaker.c',
  sound_resources,
  c_args: '-DG_LOG_DOMAIN="Fanqi"',
  include_directories: config_inc,
  dependencies: [gio_dep, gstreamer_dep, math_dep],
)

# Nothing refers to the resources by name, so a plain link would leave them out.
sound_dep = declare_dependency(
  link_whole: libsound,
  include_directories: include_directories('.'),
  dependencies: gio_dep,
)
