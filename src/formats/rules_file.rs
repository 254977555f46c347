//! A ruleset as a file. docs/house-rules.md describes every field.

use crate::json;
use crate::rules::{HouseRules, Ruleset};
use serde::{Deserialize, Serialize};

pub const MEDIA_TYPE: &str = "text/plain";
pub const MOST_MEGABYTES: u32 = 1;
const FORMAT: &str = "mettle-ruleset";
const VERSION: u32 = 1;

/// Read first, so that a later version is told apart from damage.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u32,
    ruleset: Ruleset,
    parent: Option<Ruleset>,
}

/// Ends in .txt, because share sheets refuse .json.
pub fn name(ruleset: &Ruleset) -> String {
    format!("{}.mettle-rules.txt", ruleset.title())
}

pub fn write(house: &HouseRules) -> String {
    let HouseRules { ruleset, parent } = house.clone();
    json::write(&File { format: FORMAT.into(), version: VERSION, ruleset, parent })
}

/// Whether the text is meant as a ruleset file, even a damaged one.
pub fn recognises(text: &str) -> bool {
    body(text).starts_with('{') && text.contains("\"mettle-ruleset\"")
}

fn body(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_start()
}

/// Accepts an unfinished ruleset, but only one whose mistakes the editor can mend.
pub fn read(text: &str) -> Result<HouseRules, String> {
    const OTHER: &str = "This is not a Mettle ruleset file.";
    if text.len() > (MOST_MEGABYTES as usize) << 20 {
        return Err(format!("This is too big for a ruleset file. The most is {MOST_MEGABYTES} MB."));
    }
    if !recognises(text) {
        return Err(OTHER.into());
    }
    let damaged = |cause: String| format!("This ruleset file is damaged: {cause}.");
    let heading: Heading = json::read(body(text)).map_err(damaged)?;
    if heading.format != FORMAT || heading.version == 0 {
        return Err(OTHER.into());
    }
    if heading.version > VERSION {
        return Err("This ruleset file is from a newer Mettle. Update the app, then open it again.".into());
    }
    let File { ruleset, parent, .. } = json::read(body(text)).map_err(damaged)?;
    for ruleset in parent.iter().chain([&ruleset]) {
        ruleset.well_formed().map_err(|cause| format!("This ruleset file cannot be used. {cause}"))?;
    }
    Ok(HouseRules { ruleset, parent })
}
