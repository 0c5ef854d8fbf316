unit_tests = [
  'career-series',
  'edit-bulk',
  'csv',
  'allotment',
  'battle-results',
  'frontier',
  'war',
  'damaged-games',
  'dice',
  'front',
  'front-targets',
  'missed-months',
  'model',
  'runner',
  'document',
  'game-file',
  'random-edits',
  'order-grammar',
  'orders',
  'reports',
  'roster',
  'user-text',
]

foreach name : unit_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep),
    env: test_environment,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
