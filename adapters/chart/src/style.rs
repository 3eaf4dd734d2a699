//! The sizes and colours of every picture.

use crate::canvas::Colour;

pub(crate) const WIDTH: f32 = 800.0;
pub(crate) const HEIGHT: f32 = 500.0;
pub(crate) const LEFT: f32 = 104.0;
pub(crate) const RIGHT: f32 = WIDTH - 32.0;
pub(crate) const BOTTOM: f32 = HEIGHT - 56.0;
pub(crate) const TITLE_SIZE: f32 = 42.0;
pub(crate) const LABEL_SIZE: f32 = 34.0;

pub(crate) const BACKGROUND: Colour = [0x1b, 0x1e, 0x2b];
pub(crate) const GRID: Colour = [0x38, 0x3d, 0x52];
pub(crate) const TEXT: Colour = [0xf2, 0xf3, 0xf8];
pub(crate) const MUTED: Colour = [0xb4, 0xb9, 0xcc];
pub(crate) const FAILING: Colour = [0x66, 0x6e, 0x8c];
/// From the Okabe–Ito palette, which stays distinct with colour blindness.
pub(crate) const SERIES: [Colour; 8] = [
    [0xe6, 0x9f, 0x00],
    [0x56, 0xb4, 0xe9],
    [0x00, 0xc0, 0x8b],
    [0xcc, 0x79, 0xa7],
    [0xf0, 0xe4, 0x42],
    [0xd5, 0x5e, 0x00],
    TEXT,
    [0x4d, 0x7c, 0xff],
];
pub(crate) const DASHES: [&[f32]; 4] = [&[], &[16.0, 8.0], &[5.0, 7.0], &[22.0, 7.0, 5.0, 7.0]];
pub(crate) const KEY_ROW: f32 = 40.0;
