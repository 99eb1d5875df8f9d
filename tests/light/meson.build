# Benchmarks, which build-aux/measure-lightness runs.
foreach name : ['paint', 'soak']
  executable('bench-' + name, 'bench-' + name + '.c', dependencies: ui_support_dep)
endforeach
executable('bare-window', 'bare-window.c', dependencies: adwaita_dep)
