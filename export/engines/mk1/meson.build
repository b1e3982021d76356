export_sources += files('bal-format-mk1.c')
