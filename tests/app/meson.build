app_tests = {
  'pointer-game': 'test_whole_game.WholeGame.test_pointer_in_an_installed_copy',
  'screen-reader-game': 'test_whole_game.WholeGame.test_screen_reader',
  'keyboard-game': 'test_whole_game.WholeGame.test_keyboard',
  'kills': 'test_keeping.Kills',
  'keeping': 'test_keeping.Keeping',
  'board': 'test_board',
  'engines': 'test_engines',
  'home': 'test_home',
  'pause': 'test_pause',
  'names': 'test_names',
}

foreach name, target : app_tests
  test(
    name, in_desktop,
    args: [system_python.full_path(), '-m', 'unittest', target],
    env: app_test_env,
    depends: app_test_depends,
    suite: 'app',
    priority: name == 'kills' ? 1 : 0, # It is the longest.
    timeout: 900,
  )
endforeach
