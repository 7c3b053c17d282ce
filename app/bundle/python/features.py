"""What the build works out from the features' declarations."""

from app.bundle.sources import Files
from app.play.deals.links import DEAL_FIELDS
from app.play.registry.declaration import module_of
from app.play.registry.index import feature_index
from app.play.registry.installed import FEATURES


def feature_modules() -> list[str]:
    """They are imported by name, so no import statement leads the build to them."""
    return [module_of(feature) for feature in FEATURES]


def feature_index_module() -> Files:
    """The browser's text of `registry/index.py`, which knows every feature and imports none."""
    source = (
        "from app.play.registry.declaration import FeatureIndex\n"
        f"_INDEX = {feature_index()!r}\n"
        "def feature_index(): return _INDEX\n"
    )
    return {"app/play/registry/index.py": source.encode()}


def address_fields() -> list[str]:
    """The fields of an address that decide what is on the table, for the first paint."""
    return sorted({*DEAL_FIELDS, *feature_index().address_fields})
