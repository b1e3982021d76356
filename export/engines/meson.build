subdir('course')
subdir('mk1')
