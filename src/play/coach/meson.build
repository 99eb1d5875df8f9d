play_sources += files(
  'fanqi-analyst.c',
  'fanqi-hint.c',
  'fanqi-proof.c',
  'fanqi-reason-words.c',
  'fanqi-reason.c',
  'fanqi-review-run.c',
  'fanqi-review-totals.c',
  'fanqi-review-words.c',
  'fanqi-review.c',
  'fanqi-threats.c',
)
