test_support_dep = declare_dependency(
  link_with: static_library('test-support', 'battle-fixture.c', 'combat-fixture.c', 'zone-fixture.c', 'fixture.c', 'intake.c',
  'mailbox.c', 'published.c', 'saving.c', 'society-fixture.c', 'society-players.c', 'order-checks.c', 'own-words.c', dependencies: libmuster_static_dep),
  dependencies: libmuster_static_dep,
  include_directories: include_directories('.'),
)
