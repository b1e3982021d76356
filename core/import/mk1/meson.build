importers_sources += files('bal-ene-importer.c', 'bal-mk1-items.c')
