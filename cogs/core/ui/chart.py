"""Charts. A phone shows them about 300 pixels wide, so everything is drawn large."""

import io
from collections.abc import Sequence
from math import floor
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from .language import tr
from .screen import Picture

_SEAT_COLOURS = ("#55acee", "#f4900c", "#78b159", "#aa8ed6", "#fdcb58", "#f2586d")
# In pixels: the chart's width, three of its margins, and the size of its type.
_WIDTH = 900
_LEFT = 90
_TOP = 30
_BELOW = 70
_TYPE = 36
_FONT = ImageFont.truetype(Path(__file__).with_name("font") / "chart.ttf", _TYPE)
_GROUND, _GRID, _INK = "#1e1f22", "#3f4147", "#dbdee1"


class Line(NamedTuple):
    seat: int
    label: str
    values: Sequence[float]


class _Grid:
    """An empty chart, with room for these values over so many steps."""

    def __init__(self, values: Sequence[float], steps: int, height: int, margin: float) -> None:
        gap = next((gap for gap in (10, 25, 50, 100) if max(values) - min(values) < 5 * gap), 250)
        self._low, self._high = floor(min(values) / gap) * gap, floor(max(values) / gap + 1) * gap
        self._steps, self.right, self.bottom = steps, _WIDTH - margin, height - _BELOW
        self._image = Image.new("RGB", (_WIDTH, height), _GROUND)
        self.pen = ImageDraw.Draw(self._image)
        for value in range(self._low, self._high + 1, gap):
            self.pen.line([self.at(0, value), self.at(steps, value)], _GRID, 2)
            self.write(_LEFT - 10, self.at(0, value)[1], str(value), "rm")

    def at(self, step: float, value: float) -> tuple[float, float]:
        across, up = step / self._steps, (value - self._low) / (self._high - self._low)
        return _LEFT + (self.right - _LEFT) * across, self.bottom - (self.bottom - _TOP) * up

    def write(self, x: float, y: float, words: str, anchor: str, colour: str = _INK) -> None:
        self.pen.text((x, y), words, colour, _FONT, anchor=anchor)

    def png(self) -> bytes:
        png = io.BytesIO()
        self._image.save(png, "PNG", compress_level=1)
        return png.getvalue()


def courses(lines: Sequence[Line], rounds: int) -> Picture:
    lines = sorted(lines, key=lambda line: -line.values[-1])
    labels = [f"{line.values[-1]:.0f} {line.label}" for line in lines]
    margin = max(map(_FONT.getlength, labels)) + 30
    grid = _Grid([value for line in lines for value in line.values], rounds, 600, margin)
    for number in range(1, rounds + 1, 3):
        grid.write(grid.at(number, 0)[0], grid.bottom + 24, str(number), "mt")
    label_y = 0.0
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        colour = _SEAT_COLOURS[line.seat]
        points = [grid.at(*point) for point in enumerate(line.values)]
        grid.pen.line(points, colour, 7, joint="curve")
        grid.pen.circle(points[-1], 9, colour)
        lowest = grid.bottom + _BELOW - _TYPE * (len(lines) - index)
        label_y = min(max(points[-1][1], label_y + _TYPE), lowest)
        grid.write(grid.right + 18, label_y, label, "lm", colour)
    start = round(lines[0].values[0])
    ends = ", ".join(f"{line.values[-1]:.0f} ({line.label})" for line in lines)
    in_words = tr("Expected final scores by round, from {start} to {ends}.", start=start, ends=ends)
    return Picture(grid.png(), in_words)


def given_away(games: Sequence[float]) -> Picture:
    """A bar for each game, the oldest first."""
    grid = _Grid([0, *games], len(games), 400, margin=20)
    for index, points in enumerate(games):
        corners = [grid.at(index + 0.15, points), grid.at(index + 0.85, 0)]
        grid.pen.rectangle(corners, _SEAT_COLOURS[0])
    grid.write(_LEFT, grid.bottom + 24, tr("older"), "lt")
    grid.write(grid.right, grid.bottom + 24, tr("latest"), "rt")
    older, newer = fmean(games[: len(games) // 2]), fmean(games[len(games) // 2 :])
    return Picture(
        grid.png(),
        tr(
            "Points given away in the last {games} games: {older} a game in the older half, and "
            "{newer} in the newer.",
            games=len(games),
            older=round(older),
            newer=round(newer),
        ),
    )
