# The pages that contents.md lists are built into the app, which shows them as its Help.
manual_pages = ''
foreach line : import('fs').read('contents.md').split('\n')
  if line.startswith('- [')
    manual_pages += '<file>@0@</file>'.format(line.split('(')[-1].strip(')'))
  endif
endforeach

manual_resources = gnome.compile_resources('muster-manual-resources',
  configure_file(
    input: 'manual.gresource.xml.in',
    output: 'manual.gresource.xml',
    configuration: {'PAGES': manual_pages},
  ),
  c_name: 'muster_manual',
)
