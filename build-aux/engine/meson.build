# The trainer and the benchmarks of docs/opponents.md. None is installed.
engine_tools_dep = declare_dependency(
  link_with: static_library('engine-tools', 'games.c', dependencies: search_dep),
  include_directories: include_directories('.'),
  dependencies: search_dep,
)

# Fused multiply-adds would round differently from one processor to the next.
trainer_args = ['-ffp-contract=off']
if not meson.is_cross_build()
  trainer_args += cc.get_supported_arguments('-march=native')
endif

trainer = executable(
  'train', 'learner.c', 'selfplay.c', 'train.c',
  c_args: trainer_args,
  dependencies: search_dep,
  override_options: ['optimization=3'],
)
executable('bench', 'bench.c', dependencies: engine_tools_dep)
executable('calibrate', 'calibrate.c', dependencies: search_dep)

subdir('fanqi/plugins')
