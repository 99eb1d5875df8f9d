ui_sources += files(
  'fanqi-diagram.c',
  'fanqi-layout.c',
  'fanqi-lessons.c',
  'fanqi-picture.c',
  'fanqi-practice.c',
  'fanqi-progress.c',
  'fanqi-puzzle-page.c',
  'fanqi-puzzles-page.c',
  'fanqi-rules-page.c',
  'fanqi-tally.c',
  'fanqi-tutorial-page.c',
  'fanqi-welcome-page.c',
)
