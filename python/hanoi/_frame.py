"""A position as pixels, for the videos that reinforcement-learning libraries record."""

import colorsys

import numpy as np
from numpy.typing import NDArray

import hanoi

WHITE, GREY = (255, 255, 255), (110, 118, 129)

# Cells are scaled up until the image is about this wide.
WIDTH = 480


def frame(position: hanoi.Position) -> NDArray[np.uint8]:
    """Rows of RGB pixels. Both sides are even, which video encoders need."""
    disks = position.disks
    # It is drawn in cells: a row for each disk, and a disk is two cells wider than the last.
    per_peg = 2 * disks + 6
    cells = np.full((disks + 3, position.pegs * per_peg, 3), WHITE, np.uint8)
    cells[-1] = GREY
    for peg, stack in enumerate(position.stacks):
        middle = peg * per_peg + per_peg // 2
        cells[1:, middle - 1 : middle + 1] = GREY
        for level, disk in enumerate(stack):
            colour = colorsys.hsv_to_rgb(0.8 * (disk - 1) / disks, 0.65, 230)
            cells[-2 - level, middle - disk - 1 : middle + disk + 1] = colour
    scale = max(1, WIDTH // cells.shape[1])
    return cells.repeat(2 * scale, axis=0).repeat(scale, axis=1)
