export_sources += files(
  'bal-course-map.c',
  'bal-preset-course.c',
)
