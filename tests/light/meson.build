# Benchmarks, which build-aux/measure-lightness runs.
executable('bare-window', 'bare-window.c', dependencies: adwaita_dep)
