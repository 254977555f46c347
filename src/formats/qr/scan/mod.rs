//! Finding QR codes in a picture. rqrr decodes each one.
//!
//! rqrr's own search can panic or stall when several codes are in view, as on a printed roster.
//! This one does a bounded amount of work.

mod finder;
mod grid;
mod picture;

use grid::Corners;
use picture::Picture;

/// Sets of three finder patterns to look at closely.
const MOST_TRIES: usize = 60;

/// The text of every QR code, of version 2 or more, in a picture of one byte a pixel, row by row.
///
/// The decoder is heavy and loaded on use, so the screens reach it only through `ui::lazy::scan`.
pub fn scan(width: usize, height: usize, grey: &[u8]) -> Vec<String> {
    if grey.is_empty() || width.checked_mul(height) != Some(grey.len()) {
        return Vec::new();
    }
    let picture = Picture::new(width, height, grey);
    let finders = finder::all(&picture);
    let count = finders.len();
    let (mut texts, mut used, mut tries) = (Vec::new(), vec![false; count], 0);
    for three in (0..count.pow(3)).map(|at| [at / count / count, at / count % count, at % count]) {
        if tries == MOST_TRIES || three.iter().any(|at| used[*at]) {
            continue;
        }
        let Some(corners) = Corners::new(&picture, three.map(|at| finders[at])) else { continue };
        tries += 1;
        if let Some(text) = corners.read(&picture) {
            texts.push(text);
            three.iter().for_each(|at| used[*at] = true);
        }
    }
    texts
}
