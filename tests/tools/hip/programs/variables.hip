// Its code object holds data and no kernel.

__attribute__((device)) int lone_variable = 4;
