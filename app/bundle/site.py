"""Assembles the static site."""

import gzip
from datetime import UTC, datetime
from pathlib import Path

from app.bundle import xz
from app.bundle.assets import ASSETS, Assets, media_type
from app.bundle.cache import cache_dir
from app.bundle.errors import BuildError
from app.bundle.folder import is_up_to_date, require_ours_or_empty, write_site
from app.bundle.node import node_modules
from app.bundle.page.daily_cards import daily_cards_by_year
from app.bundle.page.faces import large_faces
from app.bundle.page.installable import MANIFEST, Installable, add_icons
from app.bundle.page.licences import licences_text
from app.bundle.page.previews import PICTURE, preview_picture, preview_tags
from app.bundle.page.shell import START, integrity, render_page, script_with
from app.bundle.python import runtime
from app.bundle.python.archives import compile_archives
from app.bundle.python.features import address_fields, feature_index_module, feature_modules
from app.bundle.python.modules import browser_code
from app.bundle.sources import Files, digest, fingerprint, static_text
from app.bundle.translations import compile_po, po_files
from dailies.catalogue import Catalogue
from dailies.parallel import ReportProgress
from dailies.puzzles.site_copy import verified_puzzle_module
from dailies.site_data import verified_catalogue_json
from dailies.variant_packs.published import verified_variant_packs_module


def build_site(
    out: Path, extending: ReportProgress = lambda done, total: None, url: str | None = None
) -> None:
    """Write the site into `out`. If this fails, what was there is unchanged.

    `extending` hears how far the calendar has been extended, on the rare build that must do so.
    `url` is where the site will be published, for link previews.
    """
    today = datetime.now(UTC).date()
    previews = preview_tags(url)
    try:
        require_ours_or_empty(out)
        sources = fingerprint(today)
        catalogue = verified_catalogue_json(today, cache_dir(), extending)
        write_site(out, _site_files(catalogue, previews), sources)
    except OSError as error:
        cause = f"{error.strerror or error} ({error.filename or out})"
        raise BuildError(f"The site could not be built: {cause}.") from error


def needs_building(out: Path) -> bool:
    return not is_up_to_date(out, fingerprint(datetime.now(UTC).date()))


def _site_files(catalogue: str, previews: list[str]) -> Files:
    packages = node_modules()
    assets = Assets()
    settings = _add_python(assets, packages, catalogue)
    faces = {name: drawing.encode() for name, drawing in large_faces(packages).items()}
    settings["faces"] = assets.add_folder("faces", faces)
    settings["dailyCards"] = {
        year: assets.add(f"dailies-{year}.json", cards)
        for year, cards in daily_cards_by_year(Catalogue(catalogue)).items()
    }
    installable = add_icons(assets)
    languages, manifests = _add_languages(assets, installable)
    settings |= {"languages": languages, "manifest": MANIFEST, "addressFields": address_fields()}
    rescue = assets.add("rescue.js", static_text("rescue.js"))
    head_tags = [*previews, *installable.links, f'<script defer src="{rescue}"></script>']
    files = {**assets.files, **manifests, "licences.txt": licences_text(packages).encode()}

    def page(build: str) -> bytes:
        return render_page({**settings, "id": build}, head_tags, packages).encode()

    build = digest({**files, "index.html": page(""), "": static_text("service-worker.js").encode()})
    files["index.html"] = page(build)
    # No player needs the picture, so the service worker is not told of it.
    worker = _service_worker(build, files, packages)
    return {**files, "service-worker.js": worker, PICTURE: preview_picture()}


def _add_languages(assets: Assets, installable: Installable) -> tuple[dict[str, object], Files]:
    """Add each language's messages. Return the addresses of its files, and all the manifests."""
    languages: dict[str, object] = {}
    manifests = {MANIFEST: installable.manifest("en", {})}
    for tag, path in po_files().items():
        translation, manifest = compile_po(path), f"{tag}.webmanifest"
        messages = assets.add(f"language-{tag}.json", translation.json())
        languages[tag] = {"messages": messages, "manifest": manifest}
        manifests[manifest] = installable.manifest(tag, translation.messages)
    return languages, manifests


def _add_python(assets: Assets, packages: Path, catalogue: str) -> dict[str, object]:
    """Add all that runs the game, and return what the loader must know of it."""
    generated = verified_puzzle_module() | verified_variant_packs_module() | feature_index_module()
    code = browser_code(generated=generated, imported_by_name=feature_modules())
    archives = compile_archives(code, packages)
    scripts = runtime.pyodide_scripts(packages)
    pyodide = assets.add_folder("pyodide", scripts)
    pyscript = assets.add_folder("pyscript", runtime.pyscript_files(packages))
    interpreter = assets.add("interpreter.js", static_text("interpreter.js"))

    def sized(address: str) -> dict[str, object]:
        return {"address": address, "size": len(assets.files[address])}

    def packed(name: str, content: bytes) -> dict[str, object]:
        return sized(assets.add(f"{name}{xz.EXTENSION}", xz.packed(content)))

    python = {
        "pyodide": pyodide,
        # The browser does not tell how much of a script has come, so the progress bar estimates.
        "pyodideScriptsSize": round(len(gzip.compress(b"".join(scripts.values()), 6)), -4),
        "lock": runtime.pyodide_lock(packages),
        "xz": assets.add("xz.js", xz.decoder_script(packages) + static_text("unpack.js")),
        "unpackedHeader": xz.UNPACKED_HEADER,
        "packedExtension": xz.EXTENSION,
        "wasm": packed("wasm", runtime.pyodide_wasm(packages)),
        "stdlib": packed("stdlib", archives.stdlib),
        "first": [packed(name, archive) for name, archive in archives.first.items()],
        "later": [packed(name, archive) for name, archive in archives.later.items()],
    }
    modules = [name for name in sorted(assets.files) if name.endswith(".js")]
    return {
        **python,
        "catalogue": sized(assets.add("catalogue.json", catalogue)),
        "interpreter": interpreter,
        "modules": modules,
        "pyscript": f"{pyscript}core.js",
        "worker": assets.add(
            "worker.js", script_with(python, "downloads.js", "python.js", "worker.js")
        ),
    }


def _service_worker(build: str, files: Files, packages: Path) -> bytes:
    listing = {
        name: {"integrity": integrity(content), "type": _stored_type(name)}
        for name, content in sorted(files.items())
    }
    settings = {
        "id": build,
        "assets": ASSETS,
        "files": listing,
        "endOfPage": START,
        "unpackedHeader": xz.UNPACKED_HEADER,
        "packedExtension": xz.EXTENSION,
    }
    return f"{script_with(settings, 'service-worker.js')}\n{xz.decoder_script(packages)}".encode()


def _stored_type(name: str) -> str:
    """The media type of a file once it is unpacked."""
    return "application/wasm" if name.startswith(f"{ASSETS}wasm-") else media_type(name)
