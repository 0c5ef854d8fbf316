sources += files(
  'muster-document.c',
  'muster-galley.c',
  'muster-html-writer.c',
  'muster-pages.c',
  'muster-text-writer.c',
  'muster-type.c',
  'muster-typeset-table.c',
  'muster-typeset.c',
)
