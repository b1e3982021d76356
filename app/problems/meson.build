window_sources += files('bal-problems-button.c')
window_includes += include_directories('.')
