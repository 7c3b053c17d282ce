"""`freecell pack`."""

from app.cli.arguments import JSON, Argument, takes
from app.cli.output import emit, emit_json, new_record, with_moves
from dailies.published import Published
from dailies.schedule import ALL_PACKS, PACKS
from dailies.variant_packs.published import load_variant_packs
from engine.position import Position


@takes(Argument("name", metavar="NAME", choices=ALL_PACKS, help=", ".join(ALL_PACKS)), JSON)
def pack(name: str, as_json: bool) -> int:
    for place, (deal, position, moves) in enumerate(_solutions(name), start=1):
        par = len(moves.split())
        if as_json:
            record = new_record(str(deal), position, "solved", moves)
            emit_json(record | {"place": f"{name}/{place}", "par": par})
        else:
            emit(with_moves(f"{name}/{place}: deal {deal}, par {par} (best known)", moves))
    return 0


def _solutions(name: str) -> list[tuple[int, Position, str]]:
    if name in PACKS:
        return [(one.deal, one.position, one.moves) for one in Published.load().packs[name]]
    position = ALL_PACKS[name].position
    return [(one.deal, position(one.deal), one.moves) for one in load_variant_packs()[name]]
