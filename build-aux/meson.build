subdir('coach')
subdir('engine')
