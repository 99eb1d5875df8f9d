subdir('coach')
