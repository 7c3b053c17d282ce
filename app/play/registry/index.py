"""Collects the names that the features declare.

This imports every feature, so the browser is given a generated module in its place, which holds
the finished index. A feature's code is then downloaded after the first move becomes possible.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from app.play.registry.declaration import FeatureIndex, load
from app.play.registry.installed import FEATURES


@cache
def feature_index() -> FeatureIndex:
    index = FeatureIndex({}, {}, {}, {}, {})
    for name in FEATURES:
        feature = load(name)
        _add(index.commands, dict.fromkeys(feature.commands, name), name)
        _add(index.dialogs, dict.fromkeys(feature.dialogs, name), name)
        _add(index.keys, feature.keys, name)
        _add(index.dialog_keys, feature.dialog_keys, name)
        _add(index.address_fields, feature.address_fields, name)
    return index


def _add(table: dict[str, Any], rows: Mapping[str, Any], feature: str) -> None:
    if taken := table.keys() & rows.keys():
        raise ValueError(f"The feature {feature} declares {min(taken)!r}, which another has.")
    table.update(rows)
