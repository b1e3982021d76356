support_lib = static_library('bal-test-support',
  'bal-test-quests.c',
  'bal-test.c',
  'bal-test-projects.c',
  'bal-test-puzzle.c',
  dependencies: [cmocka, model],
  c_pch: glib_pch,
)
support = declare_dependency(link_with: support_lib, include_directories: '.', dependencies: [cmocka, model])

z80ex = cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h')
cpu_lib = static_library('bal-test-cpu', 'bal-test-cpu.c', 'bal-test-vdp.c', dependencies: [support, z80ex])
cpu = declare_dependency(link_with: cpu_lib, dependencies: z80ex)

spectrum_lib = static_library('bal-test-spectrum', 'bal-test-spectrum.c', dependencies: [support, cpu, export])
spectrum = declare_dependency(link_with: spectrum_lib, dependencies: [cpu, export])
