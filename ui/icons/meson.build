# Loading the SVG renderer would add a tenth to the start, so the pages' icons are also drawn ahead
# at the size that the page switcher shows.
encode_symbolic = find_program('gtk4-encode-symbolic-svg', required: false)
svg_files = ''
png_files = ''
drawn_icons = []

foreach page : ['army', 'battles', 'characters', 'month', 'orders', 'paris', 'reports', 'rules']
  icon = f'muster-@page@-symbolic'
  svg_files += f'<file>@icon@.svg</file>'

  if encode_symbolic.found()
    png_files += f'<file>@icon@.symbolic.png</file>'
    drawn_icons += custom_target(icon,
      input: f'@icon@.svg',
      output: f'@icon@.symbolic.png',
      command: [encode_symbolic, '--output', '@OUTDIR@', '@INPUT@', '16x16'],
    )
  endif
endforeach

icon_resources = gnome.compile_resources('muster-icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: {'SVG_FILES': svg_files, 'PNG_FILES': png_files},
  ),
  dependencies: drawn_icons,
  c_name: 'muster_icons',
)
