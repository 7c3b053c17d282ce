import zipfile
from zipimport import zipimporter

import pytest

from app.dom.bytecode_imports import BytecodeImporter


@pytest.mark.parametrize(
    ("folder", "name"), [("", "toy"), ("/toy", "toy.part"), ("/toy", "toy.inner")]
)
def test_a_module_is_found_where_pythons_own_importer_finds_it(tmp_path, folder, name):
    for path in ("toy/__init__.py", "toy/part.py", "toy/inner/__init__.py"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).touch()
    with zipfile.PyZipFile(tmp_path / "toy.zip", "w") as archive:
        archive.writepy(tmp_path / "toy")
    place = f"{tmp_path}/toy.zip{folder}"
    ours, pythons = BytecodeImporter(place).find_spec(name), zipimporter(place).find_spec(name)
    assert ours.origin == pythons.origin
    assert ours.submodule_search_locations == pythons.submodule_search_locations
