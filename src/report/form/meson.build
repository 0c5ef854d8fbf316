sources += files(
  'muster-form-choices.c',
  'muster-form-facts.c',
  'muster-form-mask.c',
  'muster-form-offers.c',
  'muster-form-page.c',
  'muster-form-strings.c',
  'muster-form-wording.c',
  'muster-form.c',
)
requires += json_dep

form_dir = meson.project_source_root() / 'data' / 'form'
sources += gnome.compile_resources('muster-form-resource', form_dir / 'form.gresource.xml',
  source_dir: form_dir,
  c_name: 'muster_form',
)
