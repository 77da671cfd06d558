//! Pegs and disks, standing still.

use hanoi_core::{Position, Result};

use super::{
    Picture,
    svg::{self, LINE, Pair, SLATE},
};
use crate::{
    error::check_disks,
    pegs::letter,
    phrases::{counted, listed},
};

/// Beyond this, neighbouring disks are too alike in width to tell apart.
const MAX_DISKS: u32 = 64;
const MARGIN: i32 = 8;
const SMALLEST_WIDTH: i32 = 40;
pub(super) const BASE_HEIGHT: i32 = 24;

pub(super) fn check_size(position: &Position) -> Result<()> {
    check_disks("a picture", position.disks(), MAX_DISKS)
}

pub(super) fn draw(position: &Position) -> Result<Picture> {
    check_size(position)?;
    let board = Board::new(position, 0);
    let mut body = board.furniture(BASE_HEIGHT);
    for (peg, stack) in (0..).zip(position.stacks()) {
        for (level, disk) in stack.into_iter().enumerate() {
            body.push(board.disk(disk, board.place(peg, level), ""));
        }
    }
    let title = format!("Tower of Hanoi: {}", sizes(position));
    Ok(svg::picture(title, &described(position), board.size(BASE_HEIGHT), &body))
}

pub(super) fn sizes(position: &Position) -> String {
    format!("{} on {} pegs", counted(position.disks(), "disk"), position.pegs())
}

/// The position for someone who cannot see it.
pub(super) fn described(position: &Position) -> String {
    let pegs = (0..).zip(position.stacks()).map(|(peg, stack)| match stack.len() {
        0 => format!("peg {} is empty", letter(peg)),
        _ => format!("peg {} holds {}", letter(peg), listed(stack, "and")),
    });
    format!("From the bottom up, {}.", pegs.collect::<Vec<_>>().join("; "))
}

/// Where everything stands, for one number of disks and pegs.
pub(super) struct Board {
    pegs: u8,
    disk_height: i32,
    /// How much wider each disk is than the one before.
    widening: i32,
    peg_spacing: i32,
    peg_top: i32,
    floor: i32,
}

impl Board {
    /// Leaves room for `headroom` disks above the pegs.
    pub(super) fn new(position: &Position, headroom: i32) -> Self {
        let disks = position.disks().max(2) as i32;
        let disk_height = (400 / disks).clamp(12, 24) / 2 * 2;
        let widening = (180 / disks).clamp(4, 28) / 2 * 2;
        let peg_top = MARGIN + headroom * (disk_height + 6);
        Self {
            pegs: position.pegs(),
            disk_height,
            widening,
            peg_spacing: SMALLEST_WIDTH + widening * (disks - 1) + 20,
            peg_top,
            floor: peg_top + disks * disk_height + 16,
        }
    }

    pub(super) fn size(&self, base_height: i32) -> Pair {
        (2 * MARGIN + i32::from(self.pegs) * self.peg_spacing, self.floor + base_height + MARGIN)
    }

    /// The centre of a disk that has `level` disks under it.
    pub(super) fn place(&self, peg: u8, level: usize) -> Pair {
        (self.peg_x(peg), self.floor - level as i32 * self.disk_height - self.disk_height / 2)
    }

    /// The centre of a disk that has been lifted clear of its peg.
    pub(super) fn above(&self, peg: u8) -> Pair {
        (self.peg_x(peg), MARGIN + self.disk_height / 2)
    }

    /// The middle of the base, `depth` below its top.
    pub(super) fn on_base(&self, depth: i32) -> Pair {
        (self.size(0).0 / 2, self.floor + depth)
    }

    /// The pegs, the base and the letters on it.
    pub(super) fn furniture(&self, base_height: i32) -> Vec<String> {
        let length = self.floor - self.peg_top + 8;
        let pegs = (0..self.pegs).map(|peg| {
            svg::slab((self.peg_x(peg), self.peg_top + length / 2), (8, length), 4, LINE)
        });
        let base_size = (self.size(0).0 - 2 * MARGIN, base_height);
        let base = svg::slab(self.on_base(base_height / 2), base_size, 6, SLATE.fill);
        let letters = (0..self.pegs).map(|peg| {
            svg::label((self.peg_x(peg), self.floor + BASE_HEIGHT / 2), 15, SLATE.ink, letter(peg))
        });
        pegs.chain([base]).chain(letters).collect()
    }

    /// A numbered disk, with the element that moves it, if any.
    pub(super) fn disk(&self, disk: u32, (x, y): Pair, motion: &str) -> String {
        let size = (SMALLEST_WIDTH + self.widening * (disk as i32 - 1), self.disk_height - 2);
        let shape = svg::chip((0, 0), size, svg::disk_paint(disk), disk);
        format!(r#"<g transform="translate({x} {y})">{shape}{motion}</g>"#)
    }

    fn peg_x(&self, peg: u8) -> i32 {
        MARGIN + i32::from(peg) * self.peg_spacing + self.peg_spacing / 2
    }
}
