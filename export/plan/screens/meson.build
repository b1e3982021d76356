export_sources += files('bal-plan-screens.c')
export_includes += include_directories('.')
