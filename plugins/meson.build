plugin_targets = []

# Plugins see libfanqi's public headers and nothing else of src/.
plugin_deps = [core_dep, peas_dep, math_dep]
plugin_rpath = prefix == '/usr' ? '' : '$ORIGIN/../../..'

subdir('common')
subdir('novice')
subdir('casual')
subdir('floyd')
subdir('search')
subdir('club')
subdir('expert')
subdir('master')
subdir('sparring')
