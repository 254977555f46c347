//! How one ruleset differs from another, in a few lines.

use super::{reference::phrases, signed};
use crate::rules::*;

/// Everything that changed about one grade, chip, test or other part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub subject: String,
    pub change: String,
}

/// One thing in a ruleset, described aspect by aspect.
struct Subject {
    title: String,
    /// Its place among all the subjects.
    place: usize,
    aspects: Vec<(String, String)>,
}

struct Subjects(Vec<Subject>);

fn title(kind: &str, name: &str) -> String {
    format!("{kind} {name}").trim().into()
}

impl Subjects {
    fn start(&mut self, kind: &str, name: &str) {
        self.0.push(Subject { title: title(kind, name), place: self.0.len(), aspects: Vec::new() });
    }

    /// An empty value is the same as not having the aspect.
    fn note(&mut self, aspect: &str, value: &str) {
        if let Some(subject) = self.0.last_mut().filter(|_| !value.is_empty()) {
            subject.aspects.push((aspect.into(), value.into()));
        }
    }

    fn quote(&mut self, aspect: &str, words: &str) {
        if !words.trim().is_empty() {
            self.note(aspect, &format!("“{}”", words.trim()));
        }
    }

    fn flag(&mut self, aspect: &str, on: bool) {
        self.note(aspect, if on { "yes" } else { "no" });
    }
}

impl Subject {
    fn value(&self, aspect: &str) -> Option<&str> {
        self.aspects.iter().find(|known| known.0 == aspect).map(|known| &*known.1)
    }

    fn changes_from(&self, old: &Self) -> Vec<String> {
        let mut changes: Vec<String> = Vec::new();
        for (aspect, now) in &self.aspects {
            match old.value(aspect) {
                Some(was) if was == now => {}
                Some(_) if now.starts_with('“') => changes.push(format!("{aspect} reworded")),
                Some(was) => changes.push(format!("{aspect}: {now} (was {was})")),
                None => changes.push(format!("{aspect}: {now}")),
            }
        }
        let dropped = old.aspects.iter().filter(|(aspect, _)| self.value(aspect).is_none());
        changes.extend(dropped.map(|(aspect, _)| format!("no {aspect}")));
        changes
    }
}

/// What `new` changes in `old`, apart from its name, credit and rulings. Both must be well formed.
pub fn differences(old: &Ruleset, new: &Ruleset) -> Vec<Difference> {
    let mut old = old.clone();
    let renamed = take_new_names(&mut old, new);
    let (mut before, mut found, mut furthest) = (subjects(&old, new), Vec::new(), 0);
    for now in subjects(new, &old) {
        let mut changes: Vec<_> =
            renamed.iter().filter(|one| one.subject == now.title).map(|one| one.change.clone()).collect();
        match before.iter().position(|was| was.title == now.title).map(|place| before.remove(place)) {
            Some(was) => {
                changes.extend(now.changes_from(&was));
                changes.extend((was.place < furthest).then(|| "moved down".into()));
                furthest = furthest.max(was.place);
            }
            None => changes.push("added".into()),
        }
        found.extend((!changes.is_empty()).then(|| Difference { subject: now.title, change: changes.join("; ") }));
    }
    found.extend(before.into_iter().map(|was| Difference { subject: was.title, change: "removed".into() }));
    found.dedup_by(|next, first| {
        let same = next.change == first.change;
        if same {
            first.subject.extend([", ", &next.subject]);
        }
        same
    });
    found
}

/// The names of its grades, chips and tests, each with its kind and what marks it out when it is renamed.
fn names(rules: &mut Ruleset) -> Vec<(&'static str, usize, &mut String)> {
    let mut names = Vec::new();
    names.extend(rules.grades.iter_mut().enumerate().map(|(place, grade)| ("Grade", place, &mut grade.name)));
    // Unrelated rulesets use the same ids, so a renamed chip must also look as it did.
    let mark = |chip: &Chip| usize::from(chip.id.0) << 16 | (chip.colour as usize) << 8 | chip.symbol as usize;
    names.extend(rules.chips.iter_mut().map(|chip| ("Chip", mark(chip), &mut chip.name)));
    names.extend(rules.tests.iter_mut().enumerate().map(|(place, test)| ("", place, &mut test.name)));
    names
}

/// Renames things in `old` as `new` has, so that a new name is one difference and not one wherever it is used.
fn take_new_names(old: &mut Ruleset, new: &Ruleset) -> Vec<Difference> {
    let mut new = new.clone();
    let (mut old, new, mut renamed) = (names(old), names(&mut new), Vec::new());
    let has = |names: &[(&str, usize, &mut String)], kind: &str, name: &str| {
        names.iter().any(|one| one.0 == kind && one.2 == name)
    };
    for (kind, mark, name) in &new {
        let was = old.iter().position(|was| (was.0, was.1) == (*kind, *mark) && !has(&new, kind, was.2));
        if let Some(place) = was.filter(|_| !has(&old, kind, name)) {
            let was = std::mem::replace(old[place].2, name.to_string());
            renamed.push(Difference { subject: title(kind, name), change: format!("was called {was}") });
        }
    }
    renamed
}

/// A throw's numbers are listed only for the grades that `other` has too.
fn subjects(rules: &Ruleset, other: &Ruleset) -> Vec<Subject> {
    let mut out = Subjects(Vec::new());
    out.start("General", "");
    out.flag("units wait for orders", rules.orders);
    out.flag("every later loss flags a test", rules.every_loss_flags);
    out.quote("advice", &rules.advice);
    for grade in &rules.grades {
        out.start("Grade", &grade.name);
        out.quote("troops", &grade.troops);
        out.note("test at losses", &grade.loss_threshold.map(|percent| format!("{percent}%")).unwrap_or_default());
    }
    rules.chips.iter().for_each(|one| chip(&mut out, one));
    rules.throws().into_iter().for_each(|one| throw(&mut out, rules, one, other));
    fatigue(&mut out, rules);
    if let Some(rule) = rules.formation_break {
        out.start("Demoralisation", "");
        out.note("on losing", &phrases::break_share(rules, rule.measure, rule.share));
        out.note("effect", &phrases::demoralised(rules, rule));
    }
    if let Some(rule) = rules.army_break {
        out.start("Army break point", "");
        out.note("on losing", &phrases::break_share(rules, rule.measure, rule.share));
    }
    if let Some(distances) = &rules.distances {
        out.start("Distances", "");
        for arm in Arm::ALL {
            let Reach { normal, charge } = distances.reach(arm);
            out.note(arm.name(), &format!("{normal} or {charge}{}", distances.length.sign()));
        }
    }
    out.0
}

fn chip(out: &mut Subjects, chip: &Chip) {
    out.start("Chip", &chip.name);
    out.quote("full name", &chip.title);
    out.note("colour", chip.colour.name());
    out.note("symbol", chip.symbol.name());
    out.quote("instruction", &chip.instruction);
    out.note("recovery", &phrases::recovery(chip.recovery));
    out.note("minus", &chip.minus.as_ref().map(phrases::minus).unwrap_or_default());
    let movement =
        chip.movement.map(|movement| format!("{} {}", phrases::moves(movement), phrases::direction(movement)));
    out.note("movement", &movement.unwrap_or_default());
    out.flag("dice for which part leads", chip.part_leads);
}

fn throw(out: &mut Subjects, rules: &Ruleset, throw: Throw, other: &Ruleset) {
    let Some(terms) = rules.throw(throw) else { return };
    match throw {
        Throw::Test(_) => out.start("", terms.name),
        Throw::Rally => out.start("Rally", ""),
    }
    out.note("dice", &terms.dice.to_string());
    for (place, Grade { name, .. }) in rules.grades.iter().enumerate() {
        if other.grades.iter().any(|grade| grade.name == *name) {
            out.note(&format!("grade {name}"), &phrases::grade_number(terms, place));
        }
    }
    let modifier = |modifier: &Modifier| {
        format!("{} {} {}", modifier.name, signed(modifier.amount.into()), phrases::when(rules, modifier.when))
    };
    out.note("modifiers", &terms.modifiers.iter().map(modifier).collect::<Vec<_>>().join(", "));
    out.note("automatic results", &phrases::naturals(terms));
    match (throw, &rules.rally) {
        (Throw::Test(place), _) => tables(out, rules, &rules.tests[place]),
        (Throw::Rally, Some(rally)) => {
            out.flag("one step at a time", rally.one_step);
            out.note("general", &rally.general.map(|general| phrases::swept(general, rally.dice)).unwrap_or_default());
            if let Some(mark) = &rally.mark {
                out.note("lasting mark", &format!("{} {}", mark.name, signed(mark.amount.into())));
                out.quote("instruction", &mark.instruction);
            }
        }
        (Throw::Rally, None) => {}
    }
}

fn tables(out: &mut Subjects, rules: &Ruleset, test: &Test) {
    if let Reading::Target { reaction, modified } = test.reading {
        out.note("reaction throw", &format!("{reaction}{}", if modified { ", modified" } else { "" }));
    }
    for table in &test.tables {
        let row = |band: &Band| format!("{} {}", phrases::band(test, table, band), phrases::result(rules, band.chip));
        let name = if table.for_chips.is_empty() {
            "table".into()
        } else {
            format!("table if {}", phrases::holders(rules, table))
        };
        out.note(&name, &table.bands.iter().map(row).collect::<Vec<_>>().join(", "));
    }
}

fn fatigue(out: &mut Subjects, rules: &Ruleset) {
    let Some(fatigue) = &rules.fatigue else { return };
    out.start("Fatigue", "");
    out.note("most carried", &phrases::limit(fatigue));
    for (effect, modifier) in phrases::fatigue_effects(rules, fatigue) {
        out.note(&format!("effect on {}", effect.to_ascii_lowercase()), &modifier);
    }
    if let Some(save) = fatigue.saving_throw {
        out.start("Saving throw", "");
        out.note("dice", &save.dice.to_string());
        out.note("saves", &phrases::window(fatigue, save.window));
        out.note("fatigue taken", &save.tires.to_string());
    }
}
