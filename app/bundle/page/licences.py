"""licences.txt: our licence, and the notices of everything that the site ships."""

import json
from pathlib import Path

from app.bundle.page.fonts import FONT_PACKAGES
from app.bundle.sources import BUNDLE, project_file

_RULE = "=" * 78


def licences_text(node_modules: Path) -> str:
    sections = [f"FreeCell\n\n{_read(project_file('LICENSE'))}"]
    version = json.loads(_read(node_modules / "pyodide" / "package.json"))["version"]
    # These have no licence file in their npm packages.
    sections.append(_read(BUNDLE / "page/notices.txt").replace("{pyodide_version}", version))
    packages = [*_inside_pyscript(node_modules), "xz-decompress", *FONT_PACKAGES]
    sections += [_npm_notice(node_modules / name) for name in packages]
    return f"\n\n{_RULE}\n".join(sections) + "\n"


def _inside_pyscript(node_modules: Path) -> list[str]:
    """PyScript and all that it depends on, which its published script has built in."""
    names = ["@pyscript/core"]
    for name in names:
        manifest = json.loads(_read(node_modules / name / "package.json"))
        names += [needed for needed in manifest.get("dependencies", {}) if needed not in names]
    return names


def _npm_notice(package: Path) -> str:
    manifest = json.loads(_read(package / "package.json"))
    texts = [_read(path) for path in sorted(package.glob("LICENSE*"))]
    author = manifest.get("author", "its authors")
    author = author["name"] if isinstance(author, dict) else author
    fallback = (
        f"Copyright (c) {author}. The {manifest['license']} licence is elsewhere on this page."
    )
    heading = f"{manifest['name']} {manifest['version']} ({manifest['license']})"
    return "\n\n".join([heading, *(texts or [fallback])])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip("\n")
