importers_sources += files('bal-ene-importer.c')
