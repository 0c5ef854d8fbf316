executable('write-schema', 'write-schema.c', dependencies: libmuster_static_dep)
