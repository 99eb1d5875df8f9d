foreach name : ['options', 'pocket', 'state', 'words']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: words_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
  )
endforeach
