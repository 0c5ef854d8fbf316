sources += files(
  'muster-document.c',
  'muster-export-document.c',
  'muster-fonts.c',
  'muster-galley.c',
  'muster-html-writer.c',
  'muster-pages.c',
  'muster-pdf-writer.c',
  'muster-text-writer.c',
  'muster-typeset-table.c',
  'muster-typeset.c',
)
