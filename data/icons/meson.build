# The copies lie where GTK finds them when the build's data folder is in XDG_DATA_DIRS.
foreach kind, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  import('fs').copyfile('app' + suffix, app_id + suffix,
    install: true,
    install_dir: datadir / 'icons' / 'hicolor' / kind / 'apps',
  )
endforeach
