#!/usr/bin/env python3
"""Computes the version 1 test vectors from docs/fairness.md alone, as a check on the Rust code."""

import base64
import hashlib
import hmac
import itertools
import struct
from typing import Iterator

SECRET = b"a" * 32
PLATFORM, CHAT, ROLLER, NONCE = b"test", b"-100", b"Player", bytes(range(12))
LINE = b'4d3!kh3 + 1d1000000000000 "Insight"'


def sign(key: bytes, *fields: bytes) -> bytes:
    message = b"".join(struct.pack(">I", len(field)) + field for field in fields)
    return hmac.digest(key, message, "sha256")


def text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def payload(head: str, command: str, data: str, stored: str) -> str:
    check = hashlib.sha256(f"1:{head}:{command}:{data}".encode()).digest()[:4]
    return f"1:{head}:{text(check)}:{command}:{stored}"


def chacha20(key: bytes) -> Iterator[int]:
    columns = [(i, i + 4, i + 8, i + 12) for i in range(4)]
    diagonals = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]
    for block in itertools.count():
        start = [*struct.unpack("<12I", b"expand 32-byte k" + key), block, 0, 0, 0]
        x = start.copy()
        for a, b, c, d in (columns + diagonals) * 10:
            for total, addend, mixed, turn in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
                x[total] = (x[total] + x[addend]) % 2**32
                word = x[mixed] ^ x[total]
                x[mixed] = (word << turn | word >> (32 - turn)) % 2**32
        yield from ((before + after) % 2**32 for before, after in zip(start, x))


def face(words: Iterator[int], sides: int) -> int:
    bits = 32 if sides < 2**32 else 64
    while True:
        word = next(words) if bits == 32 else next(words) | next(words) << 32
        index, remainder = divmod(word * sides, 2**bits)
        if remainder >= 2**bits % sides:
            return index + 1


def seal_hash(purpose: bytes, who: bytes) -> bytes:
    return sign(sign(SECRET, b"rollwright sealed roll 1"), purpose, PLATFORM, CHAT, who, LINE, NONCE)


roller_tag = seal_hash(b"roller", ROLLER)[:8]
peek = "p" + text(NONCE + roller_tag + seal_hash(b"proof", roller_tag)[:10])
words = chacha20(seal_hash(b"dice", ROLLER))
pool = []
for die in [face(words, 3) for _ in range(4)]:
    pool.append(die)
    while pool[-1] == 3:
        pool.append(face(words, 3))

print("peek ", payload("p0", "secret", peek, peek))
print("dice ", pool, face(words, 10**12))
print("panel", payload("P0", "panel", "1d6 + 1", "0"))
print("rerun", payload("r0", "roll", "1d6", "1d6"))
print("user ", list(sign(sign(SECRET, b"rollwright user hash 1"), b"telegram", b"4")[:4]))
