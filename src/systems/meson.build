sources += files(
  'muster-influence.c',
  'muster-turn.c',
)

rule_systems = [
  'battle',
  'campaign',
  'captivity',
  'career',
  'war',
  'zone-battle',
]

foreach system : rule_systems
  libmuster_includes += include_directories(system)
  subdir(system)
endforeach
