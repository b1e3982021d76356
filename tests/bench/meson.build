executable('bench-packing', 'bench-packing.c', dependencies: [support, cpu, export, importers, libm])
executable('bench-checks', 'bench-checks.c', dependencies: support)
executable('bench-sprites', 'bench-sprites.c', dependencies: [support, cpu, export])
