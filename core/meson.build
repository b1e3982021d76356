subdir('model')
subdir('video')
subdir('import')
