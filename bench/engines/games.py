"""The games and attacks in Icepool. Each die's outcomes are a total, an outcome and flags."""

from typing import Any, Callable

from icepool import Die, Pool, Vector, d

GENESYS_FACES = {
    "b": "- - S SA AA A",
    "g": "- S S SS A A SA AA",
    "y": "- S S SS SS A SA SA SA AA AA S!",
    "k": "- - F F T T",
    "p": "- F FF T T T TT FT",
    "r": "- F F FF FF T T FT FT TT TT F?",
}


def vampire() -> Die[Any]:
    plain = d(10).map(lambda face: Vector([int(face >= 6), int(face == 10), 0, 0]))
    hunger = d(10).map(lambda face: Vector([int(face >= 6), 0, int(face == 10), int(face == 1)]))

    def judge(hits: int, tens: int, hunger_tens: int, hunger_ones: int) -> tuple[int, str, str]:
        pairs = (tens + hunger_tens) // 2
        if pairs:
            outcome = "messy-critical" if hunger_tens else "critical"
        elif hits:
            outcome = "success"
        else:
            outcome = "bestial-failure" if hunger_ones else "total-failure"
        return hits + 2 * pairs, outcome, "hunger-one" if hunger_ones else ""

    return (9 @ plain + 3 @ hunger).map(judge, star=True)


def genesys() -> Die[Any]:
    def worth(face: str) -> Vector[int]:
        count = face.count
        return Vector([count("S") - count("F"), count("A") - count("T"), count("!"), count("?")])

    def judge(successes: int, advantages: int, triumphs: int, despairs: int) -> tuple[Any, ...]:
        side = "advantage" if advantages > 0 else "threat" if advantages < 0 else ""
        outcome = "success" if successes > 0 else "failure"
        return successes, outcome, side, "triumph" * (triumphs > 0), "despair" * (despairs > 0)

    first, *rest = [Die([worth(face) for face in GENESYS_FACES[c].split()]) for c in "ggyybpprkk"]
    return sum(rest, first).map(judge, star=True)


def one_roll_engine() -> Die[Any]:
    widest = d(10).pool(10).largest_count()
    return widest.map(lambda width: (width, "success") if width > 1 else (0, "failure"))


def cortex() -> Die[Any]:
    def judge(kept: tuple[int, int, int]) -> tuple[int, str, str]:
        lowest, second, best = kept
        outcome = "botch" if best == 0 else "success" if best + second > 15 else "failure"
        return best + second, outcome, "hitch" if lowest == 0 else ""

    pool = Pool([d(sides).map({1: 0}) for sides in [12, 10, 10, 8, 8, 6, 4]])
    return pool[1, ..., 1, 1].expand().map(judge, star=False)


def three_attacks() -> Die[Any]:
    def damage(face: int) -> Any:
        return 2 @ d(8) + 4 if face == 20 else d(8) + 4 if face > 1 and face + 7 >= 15 else 0

    return (3 @ d(20).map(damage)).map(lambda total: (total,))


GAMES: dict[str, Callable[[], Die[Any]]] = {
    "vtm 12 h3": vampire,
    "gen ggyybpprkk": genesys,
    "ore 10": one_roll_engine,
    "cortex d12 d10 d10 d8 d8 d6 d4 dc 15": cortex,
    "3x d20+7 ac 15 dmg 1d8+4": three_attacks,
}
