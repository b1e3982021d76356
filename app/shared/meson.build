subdir('pixels')
subdir('rooms')
subdir('settings')
