# Built here too, so that the compiler's warnings and clang-tidy reach it.
executable('play', 'play.c', dependencies: libmuster_static_dep, include_directories: '../../src')
