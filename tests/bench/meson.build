speed = files('speed.py')
measure_game = executable('measure-game', 'measure-game.c', dependencies: libmuster_static_dep)
measure_reading = executable('measure-reading', 'measure-reading.c', 'chat.c',
  dependencies: libmuster_static_dep,
)

benchmark('library', find_program(speed),
  args: [meson.project_build_root(), 'library'],
  depends: [muster_cli, measure_game, measure_reading],
  timeout: 1800,
)

benchmark('reports', find_program(speed),
  args: [meson.project_build_root(), 'reports'],
  depends: muster_cli,
  timeout: 1800,
)

measure_window = [
  executable('measure-actions', 'measure-actions.c', 'chat.c', 'frames.c',
    dependencies: driver_dep,
  ),
  executable('measure-empty-window', 'measure-empty-window.c', 'first-frame.c',
    dependencies: [config_dep, adwaita_dep],
  ),
  executable('measure-start', 'measure-start.c', 'first-frame.c', dependencies: app_dep),
]

# Not the tests' environment, whose allocator settings are slow.
benchmark('window', run_with_display,
  args: [speed, meson.project_build_root(), 'window'],
  depends: [muster_cli, compiled_schemas, measure_window],
  env: {'GSETTINGS_SCHEMA_DIR': settings_schema_dir},
  timeout: 1800,
)

benchmark('trials',
  executable('measure-trials', 'measure-trials.c', dependencies: libmuster_static_dep),
  timeout: 1800,
)
