executable('bench-packing', 'bench-packing.c', dependencies: [support, cpu, export, importers, libm])
executable('bench-checks', 'bench-checks.c', dependencies: support)
