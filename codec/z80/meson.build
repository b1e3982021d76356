codec_sources += files('bal-routine.c')
codec_includes += include_directories('.')
