import os
import subprocess
import sys
from pathlib import Path


def test_a_wheel_works_in_a_clean_environment(tmp_path):
    def run(*command, cwd=tmp_path):
        return subprocess.check_output(command, cwd=cwd, text=True)

    run(sys.executable, "-m", "venv", "clean")
    programs = tmp_path / "clean/bin"
    run(programs / "pip", "wheel", "--no-index", "--no-cache-dir", "--wheel-dir", tmp_path, ".", cwd=Path.cwd())
    run(programs / "pip", "install", "--no-index", *tmp_path.glob("*.whl"))
    assert run(programs / "python", "-c", "import gcnsim; print(gcnsim.run('v_nop').cycles)") == "4\n"
    assert "mi300x" in run(programs / "gcnsim", "gpus")

    (package,) = tmp_path.glob("clean/lib/*/site-packages/gcnsim")
    assert (package / "py.typed").exists() and (package / "lib/gcnsim/libgcnsim_http.so").exists()
    for binary in [package / "bin/gcnsim", *package.rglob("*.so*")]:
        assert not binary.is_symlink() and os.getcwd() not in run("ldd", binary)
