test(
  'pages', in_desktop,
  args: [
    'env', 'GTK_A11Y=test',
    executable('test-puzzle-pages', 'test-pages.c', dependencies: [bare_desk_dep, ui_puzzles_dep]),
  ],
  env: test_env,
  depends: [compiled_schemas, fanqi_cli, plugin_targets],
  suite: 'puzzles',
  timeout: 300,
)
