sources += files(
  'muster-influence.c',
  'muster-turn.c',
)

rule_systems = [
  'appointments',
  'battle',
  'campaign',
  'captivity',
  'merit',
  'career',
  'discipline',
  'unit-combat',
  'duel',
  'war',
  'zone-battle',
]

foreach system : rule_systems
  libmuster_includes += include_directories(system)
  subdir(system)
endforeach
