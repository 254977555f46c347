//! The bull's-eyes in three corners of a code. Any line through one crosses dark and light as 1:1:3:1:1.

use super::picture::{Picture, Point};

/// Three for each of a page of twelve codes, and a few false ones.
const MOST: usize = 48;
const MOST_CANDIDATES: usize = 500;

#[derive(Clone, Copy)]
pub struct Finder {
    pub centre: Point,
    /// In pixels along a row. It is seven modules, or more when the code is turned.
    pub width: f32,
}

/// From the top of the picture down.
pub fn all(picture: &Picture) -> Vec<Finder> {
    let mut found: Vec<Finder> = Vec::new();
    for y in 0..picture.height {
        let edges = picture.edges(y);
        for six in edges.windows(6).step_by(2) {
            if !in_ratio(std::array::from_fn(|at| six[at] as f32)) {
                continue;
            }
            let (centre, width) = (Point((six[2] + six[3] - 1) as f32 / 2.0, y as f32), (six[5] - six[0]) as f32);
            if found.len() < MOST_CANDIDATES
                && found.iter().all(|known| (known.centre - centre).length() > known.width / 2.0)
            {
                found.extend(confirm(picture, Finder { centre, width }));
            }
        }
    }
    // Specks of noise can look like a very small one.
    while found.len() > MOST {
        let smallest = (0..found.len()).fold(0, |best, at| if found[at].width < found[best].width { at } else { best });
        found.remove(smallest);
    }
    found
}

fn in_ratio(edges: [f32; 6]) -> bool {
    let module = (edges[5] - edges[0]) / 7.0;
    let fits =
        |at: usize, modules: f32, slack: f32| (edges[at + 1] - edges[at] - modules * module).abs() < slack * module;
    fits(2, 3.0, 1.0) && [0, 1, 3, 4].iter().all(|at| fits(*at, 1.0, 0.7))
}

/// Centres it, if it has the pattern in other directions too.
fn confirm(picture: &Picture, mut finder: Finder) -> Option<Finder> {
    for direction in [Point(0.0, 1.0), Point(1.0, 0.0), Point(0.0, 1.0)] {
        finder = finder.measured(picture, direction)?;
    }
    [Point(0.7, 0.7), Point(0.7, -0.7)].iter().all(|slant| finder.measured(picture, *slant).is_some()).then_some(finder)
}

impl Finder {
    /// Its centre and width along a direction of length 1.
    pub fn measured(self, picture: &Picture, direction: Point) -> Option<Self> {
        let [back, on] = [-1.0, 1.0].map(|sign| self.edges_along(picture, direction * sign));
        let (back, on) = (back?, on?);
        let edges = [-back[2], -back[1], -back[0], on[0], on[1], on[2]];
        let centre = self.centre + direction * (edges.iter().sum::<f32>() / 6.0);
        // Blur thickens or thins the dark ring, but does not move its middle, which is six modules across.
        in_ratio(edges).then_some(Self { centre, width: (back[1] + back[2] + on[1] + on[2]) * 7.0 / 12.0 })
    }

    /// How far it is from the centre to each of the three edges, to a fraction of a pixel.
    fn edges_along(self, picture: &Picture, direction: Point) -> Option<[f32; 3]> {
        let (mut edges, mut passed) = ([0.0; 3], 0);
        let mut last = Some(picture.darkness(self.centre)).filter(|darkness| *darkness > 0.0)?;
        for step in 1..=self.width as u16 {
            let now = picture.darkness(self.centre + direction * step.into());
            if (now > 0.0) != (last > 0.0) {
                edges[passed] = f32::from(step) - now / (now - last);
                passed += 1;
                if passed == 3 {
                    return Some(edges);
                }
            }
            last = now;
        }
        None
    }
}
