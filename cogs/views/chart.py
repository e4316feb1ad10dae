"""The chart of a review. A phone shows it about 300 pixels wide, so everything is drawn large."""

import io
from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

COLOURS = (
    ("🟦", "#55acee"),
    ("🟧", "#f4900c"),
    ("🟩", "#78b159"),
    ("🟪", "#aa8ed6"),
    ("🟨", "#fdcb58"),
    ("🟥", "#f2586d"),
)
"""By seat: the emoji for the key, and the line's colour."""

_SIZE = (900, 600)
_LEFT, _TOP, _RIGHT, _BOTTOM = 90, 30, 670, 530
_TYPE = 36
_GROUND, _GRID, _INK = "#1e1f22", "#3f4147", "#dbdee1"


class Line(NamedTuple):
    seat: int
    label: str
    values: Sequence[float]


def draw(lines: Sequence[Line], rounds: int) -> bytes:
    values = [value for line in lines for value in line.values]
    step = next((s for s in (10, 25, 50, 100) if max(values) - min(values) < 5 * s), 250)
    low, high = floor(min(values) / step) * step, (floor(max(values) / step) + 1) * step

    def at(round: int, value: float) -> tuple[float, float]:
        x = _LEFT + (_RIGHT - _LEFT) * round / rounds
        return x, _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low)

    image = Image.new("RGB", _SIZE, _GROUND)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(_TYPE)
    for value in range(low, high + 1, step):
        pen.line([at(0, value), at(rounds, value)], _GRID, 2)
        pen.text((_LEFT - 10, at(0, value)[1]), str(value), _INK, font, anchor="rm")
    for number in range(1, rounds + 1, 3):
        pen.text((at(number, low)[0], _BOTTOM + 24), str(number), _INK, font, anchor="mt")

    lines = sorted(lines, key=lambda line: -line.values[-1])
    label_y = 0.0
    for index, line in enumerate(lines):
        colour, points = COLOURS[line.seat][1], [at(*point) for point in enumerate(line.values)]
        pen.line(points, colour, 7, joint="curve")
        pen.circle(points[-1], 9, colour)
        lowest = _SIZE[1] - _TYPE * (len(lines) - index)
        label_y = min(max(points[-1][1], label_y + _TYPE), lowest)
        label = f"{line.values[-1]:.0f} {line.label}" if len(points) > rounds else line.label
        pen.text((_RIGHT + 18, label_y), label, colour, font, anchor="lm")
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()
