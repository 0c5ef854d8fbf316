fuzz_targets = static_library('fuzz-targets', 'mutate.c', 'play.c', 'targets.c',
  dependencies: test_support_dep,
)

test('fuzz-inputs',
  executable('test-inputs', 'test-inputs.c', link_with: fuzz_targets, dependencies: test_support_dep),
  env: test_environment,
  protocol: 'tap',
  suite: 'unit',
  timeout: 600,
)

# Every build compiles this. Only that of build-aux/fuzz has the libFuzzer to link it with.
fuzzer = static_library('fuzzer', 'fuzzer.c', dependencies: test_support_dep)
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('fuzzer',
    link_whole: fuzzer,
    link_with: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    dependencies: test_support_dep,
  )
endif
