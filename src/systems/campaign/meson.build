sources += files(
  'muster-battle-result.c',
  'muster-casualty.c',
  'muster-front-odds.c',
  'muster-front-station.c',
  'muster-front-targets.c',
  'muster-front.c',
  'muster-honours.c',
  'muster-promotion.c',
  'muster-spying.c',
  'muster-succession.c',
  'muster-wounds.c',
)
