test_support_dep = declare_dependency(
  dependencies: libmuster_static_dep,
  include_directories: include_directories('.'),
)
