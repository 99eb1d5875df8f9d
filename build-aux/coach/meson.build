executable('attacker', 'attacker.c', dependencies: core_dep)
