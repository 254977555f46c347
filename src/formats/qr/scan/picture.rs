use std::ops::{Add, Mul, Sub};

/// A place in a picture, or a step across it. Pixel (0, 0) has its centre at (0, 0).
#[derive(Clone, Copy)]
pub struct Point(pub f32, pub f32);

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    /// Positive when `other` is clockwise of this, with y downwards.
    pub fn cross(self, other: Self) -> f32 {
        self.0 * other.1 - self.1 * other.0
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// A block's threshold is taken from this many blocks each way, so that glare and shadow do not matter.
const REACH: usize = 4;

pub struct Picture<'a> {
    pub width: usize,
    pub height: usize,
    grey: &'a [u8],
    block: usize,
    /// For each block, row by row, the grey below which a pixel is dark.
    thresholds: Vec<u8>,
}

impl<'a> Picture<'a> {
    pub fn new(width: usize, height: usize, grey: &'a [u8]) -> Self {
        let block = (width.min(height) / 48).max(8);
        let (across, down) = (width.div_ceil(block), height.div_ceil(block));
        let mut sums = vec![(0, 0); across * down];
        for (y, row) in grey.chunks(width).enumerate() {
            for (sum, pixels) in sums[y / block * across..].iter_mut().zip(row.chunks(block)) {
                *sum = (pixels.iter().fold(sum.0, |sum, pixel| sum + usize::from(*pixel)), sum.1 + pixels.len());
            }
        }
        let near = |at: usize, end: usize| at.saturating_sub(REACH)..end.min(at + REACH + 1);
        let threshold = |at: usize| {
            let blocks = near(at / across, down).flat_map(|y| near(at % across, across).map(move |x| y * across + x));
            let (sum, count) = blocks.fold((0, 0), |all, at| (all.0 + sums[at].0, all.1 + sums[at].1));
            // A little under the mean, so that a plain wall is light and not speckled.
            (sum / count * 19 / 20) as u8
        };
        Self { width, height, grey, block, thresholds: (0..sums.len()).map(threshold).collect() }
    }

    fn thresholds_of(&self, y: usize) -> &[u8] {
        &self.thresholds[y / self.block * self.width.div_ceil(self.block)..]
    }

    /// Where a row turns dark, then light, and so on. It is taken to be light beyond both ends.
    pub fn edges(&self, y: usize) -> Vec<usize> {
        let (mut edges, mut x) = (Vec::new(), 0);
        for (pixels, threshold) in
            self.grey[y * self.width..][..self.width].chunks(self.block).zip(self.thresholds_of(y))
        {
            for pixel in pixels {
                if (pixel < threshold) == (edges.len() % 2 == 0) {
                    edges.push(x);
                }
                x += 1;
            }
        }
        edges.extend((edges.len() % 2 == 1).then_some(x));
        edges
    }

    /// Positive where it is dark, and negative where it is light or outside the picture.
    pub fn darkness(&self, at: Point) -> f32 {
        let (x, y) = (at.0 as usize, at.1 as usize);
        if !(at.0 >= 0.0 && at.1 >= 0.0 && x < self.width - 1 && y < self.height - 1) {
            return -1.0;
        }
        let between = |from: f32, to: f32, part: f32| from + (to - from) * part;
        let along = |first: usize| between(self.grey[first].into(), self.grey[first + 1].into(), at.0 - x as f32);
        let grey = between(along(y * self.width + x), along((y + 1) * self.width + x), at.1 - y as f32);
        f32::from(self.thresholds_of(y)[x / self.block]) - grey
    }
}
