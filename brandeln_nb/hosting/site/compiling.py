"""Runs in Pyodide while the site is built, and puts bytecode in place of source in ZIP files."""

import marshal
import pkgutil
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def compiled(archive: bytes, is_wanted: Callable[[str], bool] = lambda name: True) -> bytes:
    out = BytesIO()
    with ZipFile(BytesIO(archive)) as source, ZipFile(out, "w") as target:
        for name in source.namelist():
            data = source.read(name)
            if name.endswith(".py") and is_wanted(name):
                code = compile(data, name, "exec", dont_inherit=True)
                # The header needs no date, since there is no source to compare it with.
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            target.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
    return out.getvalue()


def main(work: Path) -> None:
    for name in "learner.zip", "teacher.zip":
        (work / name).write_bytes(compiled((work / name).read_bytes()))
        ZipFile(work / name).extractall("/tmp")
    # Bytecode is larger than source, so only the modules that the package imports are compiled.
    sys.path.append("/tmp/packages")
    for module in pkgutil.walk_packages(["/tmp/packages/brandeln_nb"], "brandeln_nb."):
        if not module.name.endswith(("__main__", ".kernels", ".rl")):
            import_module(module.name)
    import_module("segno")
    [stdlib] = Path("/lib").glob("python*.zip")
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    data = compiled(stdlib.read_bytes(), lambda name: f"{stdlib}/{name}" in used)
    (work / "stdlib.zip").write_bytes(data)


if __name__ == "__main__":
    main(Path("/work"))
