sources += files(
  'muster-army.c',
  'muster-chain-of-command.c',
  'muster-former.c',
  'muster-ids.c',
  'muster-marching.c',
  'muster-mix.c',
  'muster-npc.c',
  'muster-post.c',
  'muster-service.c',
  'muster-strength.c',
  'muster-troops.c',
  'muster-warnings.c',
)

lists = ['events', 'terms', 'record-types']
