"""Prints HIP's host interface as the given libamdhip64.so.6 was built with it.

conda-forge's hip-runtime-amd has no headers. But the library embeds a precompiled header for hiprtc, and that holds its
own preprocessed source as a zstd frame.
"""

import re
import subprocess
import sys
from pathlib import Path

ZSTD_MAGIC = bytes.fromhex("28b52ffd")
WANTED = re.compile(r"/hip/(hip_runtime_api|driver_types|texture_types|surface_types|.*_pt_api)\.h$")


def main(library: Path) -> None:
    content = library.read_bytes()
    frame = content.index(ZSTD_MAGIC, content.index(b"CPCH"))
    # zstd complains of what follows the frame, once it has unpacked it.
    source = subprocess.run(["zstd", "-dc"], input=content[frame:], capture_output=True, check=False).stdout
    print("#include <cstddef>\n#include <cstdint>")
    print("template <class T> struct hipChannelFormatDesc hipCreateChannelDesc();")
    wanted = False
    for line in source.decode(errors="replace").splitlines():
        if marker := re.match(r'# \d+ "(.*?)"', line):
            wanted = WANTED.search(marker[1]) is not None
        elif wanted:
            print(line)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
