executable('bench-packing', 'bench-packing.c', dependencies: [support, cpu, export, importers, libm])
executable('bench-checks', 'bench-checks.c', dependencies: support)
executable('bench-sprites', 'bench-sprites.c', dependencies: [support, cpu, export])
bench_scale = executable('bench-scale', 'bench-scale.c', dependencies: [support, export, importers])
