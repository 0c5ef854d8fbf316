# The first python3 on the path may be a private copy that lacks Selenium.
python_with_selenium = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', 'import selenium', check: false).returncode() == 0
    python_with_selenium = candidate
    break
  endif
endforeach

test('browser-form', python_with_selenium,
  args: ['-B', files('test_form.py'), muster_cli],
  env: test_environment,
  suite: 'browser',
  timeout: 300,
)
