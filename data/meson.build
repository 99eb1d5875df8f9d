subdir('sounds')

po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

# AppStream takes only web addresses, so without one the screenshots are commented out.
screenshot_url = get_option('screenshot_url')
metainfo_source = configure_file(
  input: app_id + '.metainfo.xml.in',
  output: '@PLAINNAME@',
  configuration: {
    'SCREENSHOT_URL': screenshot_url,
    'SCREENSHOTS_OPEN': screenshot_url == '' ? '<!--' : '',
    'SCREENSHOTS_CLOSE': screenshot_url == '' ? '-->' : '',
  },
)

metainfo_file = i18n.merge_file(
  input: metainfo_source,
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

install_man('man/fanqi.6')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
