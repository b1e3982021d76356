executable('bench-packing', 'bench-packing.c', dependencies: [support, cpu, export, importers, libm])
