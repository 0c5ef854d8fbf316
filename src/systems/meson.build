sources += files('muster-turn.c')

foreach system : ['battle', 'campaign']
  libmuster_includes += include_directories(system)
  subdir(system)
endforeach
