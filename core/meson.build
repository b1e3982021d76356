subdir('model')
subdir('video')
subdir('play')
subdir('import')
