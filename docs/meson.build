# Gives the linters the example's flags. A test builds it the way that an author would.
shared_module('eager', 'examples/eager.c', dependencies: plugin_deps, build_by_default: false)

api_docs = get_option('api_docs').require(
  core_gir.length() > 0,
  error_message: 'The API reference is made from the GIR, so it needs introspection',
)
gi_docgen = find_program('gi-docgen', required: api_docs)

if gi_docgen.found()
  api_docs_name = 'fanqi-' + api_version
  api_docs_config = configure_file(
    input: 'api/fanqi.toml.in',
    output: 'fanqi.toml',
    configuration: {'version': meson.project_version()},
  )

  custom_target(
    'api-docs',
    input: core_gir[0],
    output: api_docs_name,
    command: [
      gi_docgen, 'generate', '--quiet', '--no-namespace-dir',
      get_option('werror') ? ['--fatal-warnings'] : [],
      '--config', api_docs_config,
      '--content-dir', meson.current_source_dir() / 'api',
      '--output-dir', '@OUTPUT@',
      '@INPUT@',
    ],
    depend_files: [api_docs_config, 'api/overview.md'],
    install: true,
    install_dir: datadir / 'doc',
  )

  install_data('cli.md', 'engines.md', 'plugins.md', 'protocol.md', 'rules.md', install_dir: datadir / 'doc' / api_docs_name)
  install_data(
    'examples/eager.c', 'examples/eager.plugin', 'examples/greedy.plugin', 'examples/greedy.py',
    'examples/prudent.plugin', 'examples/prudent.py',
    install_dir: datadir / 'doc' / api_docs_name / 'examples',
  )
endif
