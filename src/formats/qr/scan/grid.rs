//! From three finder patterns to the modules between them.

use super::{
    finder::Finder,
    picture::{Picture, Point},
};
use rqrr::{Grid, SimpleGrid};

/// Modules along a side, for versions 2 to 40.
const SIZES: std::ops::RangeInclusive<u8> = 25..=177;

/// Three finder patterns that stand as a code's would.
pub struct Corners {
    /// The centre of the top left one, and the ways from there to the other two.
    origin: Point,
    across: Point,
    down: Point,
    /// Roughly how many modules apart they are.
    span: f32,
}

impl Corners {
    /// Takes them as top left, top right and bottom left.
    pub fn new(picture: &Picture, [first, right, below]: [Finder; 3]) -> Option<Self> {
        let (across, down) = (right.centre - first.centre, below.centre - first.centre);
        let alike = |one: f32, other: f32| one < other * 1.4 && other < one * 1.4;
        let square = across.cross(down) > across.dot(down).abs() * 3.0 && alike(across.length(), down.length());
        if !(square && alike(first.width, right.width) && alike(first.width, below.width)) {
            return None;
        }
        let span_to = |other: Finder, way: Point| {
            let width = |finder: Finder| Some(finder.measured(picture, way * way.length().recip())?.width);
            Some(way.length() * 14.0 / (width(first)? + width(other)?))
        };
        let spans = (span_to(right, across)?, span_to(below, down)?);
        let span = (spans.0 + spans.1) / 2.0;
        let fits = (spans.0 - spans.1).abs() < span * 0.15 && (16.0..180.0).contains(&span);
        Some(Self { origin: first.centre, across, down, span }).filter(|corners| fits && corners.are_joined(picture))
    }

    /// Whether a dotted line runs each way. It changes at every module, and data at about half of them.
    fn are_joined(&self, picture: &Picture) -> bool {
        let (steps, inset) = ((self.span * 3.0) as u16, 3.0 / self.span);
        [(self.across, self.down), (self.down, self.across)].iter().all(|&(way, side)| {
            let start = self.origin + side * inset;
            let dark = |step: u16| picture.darkness(start + way * (f32::from(step) / f32::from(steps))) > 0.0;
            let changes = (0..steps).filter(|step| dark(*step) != dark(step + 1)).count();
            changes as f32 > (self.span - 6.0) * 0.68
        })
    }

    pub fn read(&self, picture: &Picture) -> Option<String> {
        let alignment = self.alignment(picture);
        let sizes = SIZES.step_by(4).filter(|size| (f32::from(size - 7) - self.span).abs() < 2.5 + self.span * 0.08);
        let mut planes = sizes.map(|size| Plane { corners: self, picture, alignment, size: size.into() });
        planes.find_map(|plane| {
            let modules = plane.has_timing().then(|| SimpleGrid::from_func(plane.size, |x, y| plane.is_dark(x, y)))?;
            Some(Grid::new(modules).decode().ok()?.1)
        })
    }

    /// `u` and `v` are fractions of the way across and down, were there no perspective.
    fn place(&self, u: f32, v: f32) -> Point {
        self.origin + self.across * u + self.down * v
    }

    /// The small bull's-eye near the fourth corner, as `u` and `v`. How far it has strayed gives the perspective.
    fn alignment(&self, picture: &Picture) -> (f32, f32) {
        let module = self.span.recip();
        // Its worst module counts for most, so that a near match in the data does not win by contrast alone.
        let likeness = |(u, v): (f32, f32)| {
            let (sum, least) = (0..25i16).fold((0.0, f32::MAX), |(sum, least), at| {
                let (x, y) = (at % 5 - 2, at / 5 - 2);
                let darkness = picture.darkness(self.place(u + f32::from(x) * module, v + f32::from(y) * module));
                let agreement = if x.abs().max(y.abs()) == 1 { -darkness } else { darkness };
                (sum + agreement, least.min(agreement))
            });
            sum + least * 4.0
        };
        let best_near = |(u, v): (f32, f32), step: f32, steps: i16| {
            let offsets = || (-steps..=steps).map(|count| f32::from(count) * step * module);
            let places = offsets().flat_map(|down| offsets().map(move |across| (u + across, v + down)));
            let scored = places.map(|place| (likeness(place), place));
            scored.fold((f32::MIN, (u, v)), |best, next| if next.0 > best.0 { next } else { best }).1
        };
        let expected = 1.0 - 3.0 * module;
        best_near(best_near((expected, expected), 0.5, (self.span / 3.0).min(22.0) as i16), 0.1, 4)
    }
}

/// A code of a supposed size, seen in perspective.
struct Plane<'a> {
    corners: &'a Corners,
    picture: &'a Picture<'a>,
    alignment: (f32, f32),
    size: usize,
}

impl Plane<'_> {
    /// A projection keeps the three finders in place and weights them, here so as to hit the alignment pattern.
    fn is_dark(&self, x: usize, y: usize) -> bool {
        let fraction = |module: usize| (module as f32 - 3.0) / (self.size - 7) as f32;
        let (u, v, due, seen) = (fraction(x), fraction(y), fraction(self.size - 7), self.alignment);
        let (across, down) = (u * seen.0 / due, v * seen.1 / due);
        let whole = across + down + (1.0 - u - v) * (1.0 - seen.0 - seen.1) / (1.0 - 2.0 * due);
        self.picture.darkness(self.corners.place(across / whole, down / whole)) > 0.0
    }

    /// Whether the seventh row and column mostly alternate, as they do only when the size is right.
    fn has_timing(&self) -> bool {
        let right =
            |at: usize| [(at, 6), (6, at)].iter().filter(|(x, y)| self.is_dark(*x, *y) == at.is_multiple_of(2)).count();
        (8..self.size - 8).map(right).sum::<usize>() * 10 >= (self.size - 16) * 2 * 7
    }
}
