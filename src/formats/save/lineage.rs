use serde::{Deserialize, Serialize};

/// The writers that a record has passed through, each with the last revision that it wrote, latest last.
///
/// Revisions alone cannot tell an old copy from one that went another way. A writer only ever builds on its own last
/// write, so a record that names a writer at some revision holds all that writer's work up to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage(String);

/// A copy older than this many writers is no longer known as an ancestor, and so is kept.
const REMEMBERED: usize = 64;

impl Lineage {
    fn marks(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.split(' ').filter_map(|mark| {
            let (writer, revision) = mark.split_once('.')?;
            Some((writer, revision.parse().ok()?))
        })
    }

    /// The writer and revision of the last write.
    pub fn tip(&self) -> (&str, u32) {
        self.marks().last().unwrap_or_default()
    }

    pub fn includes(&self, (writer, revision): (&str, u32)) -> bool {
        self.marks().any(|mark| mark.0 == writer && mark.1 >= revision)
    }

    pub fn then(&self, writer: &str, revision: u32) -> Self {
        let others = || self.marks().filter(|mark| mark.0 != writer);
        let mut line = String::new();
        for (writer, revision) in others().skip((others().count() + 1).saturating_sub(REMEMBERED)) {
            line += &format!("{writer}.{revision} ");
        }
        Self(format!("{line}{writer}.{revision}"))
    }
}
