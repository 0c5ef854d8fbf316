if not introspection
  subdir_done()
endif

# The first python3 on the path may be a private copy that lacks PyGObject.
python_with_gi = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', 'import gi', check: false).returncode() == 0
    python_with_gi = candidate
    break
  endif
endforeach

library_dir = meson.project_build_root() / 'src'

foreach name : ['python', 'scripts']
  test(name, python_with_gi,
    args: files('test_' + name + '.py'),
    depends: libmuster_gir,
    env: {
      'G_DEBUG': 'fatal-criticals',
      'GI_TYPELIB_PATH': library_dir,
      'LC_ALL': 'C.UTF-8',
      'LD_LIBRARY_PATH': library_dir,
    },
    suite: 'bindings',
  )
endforeach
