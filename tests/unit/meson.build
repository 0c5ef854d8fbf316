unit_tests = [
  'career-series',
  'war-overview',
  'edit-bulk',
  'csv',
  'allotment',
  'battle-results',
  'captivity',
  'fights',
  'scenarios',
  'zone-rounds',
  'zone-sums',
  'frontier',
  'war',
  'damaged-games',
  'format-1',
  'limits',
  'dice',
  'appointments',
  'discipline',
  'duel-affairs',
  'duel-fencing',
  'front',
  'front-targets',
  'delivery',
  'house-rules',
  'missed-months',
  'model',
  'paris',
  'merit',
  'runner',
  'document',
  'game-file',
  'gazette-news',
  'random-edits',
  'order-grammar',
  'orders',
  'publish',
  'prose',
  'reports',
  'roster',
  'secrecy',
  'unit-combat',
  'unit-combat-game',
  'unit-combat-troops',
  'user-text',
]

# These take some seconds each.
property_tests = [
  'long-games',
  'safe-keeping',
]

if gmime_dep.found()
  unit_tests += 'mail'
endif

foreach name : unit_tests + property_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep),
    env: test_environment,
    protocol: 'tap',
    suite: name in property_tests ? 'property' : 'unit',
    timeout: 600,
  )
endforeach
