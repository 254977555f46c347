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
    kind: &'static str,
    name: String,
    /// Recognises it after it is renamed.
    key: usize,
    /// Its place among all the subjects.
    place: usize,
    aspects: Vec<(String, String)>,
}

struct Subjects(Vec<Subject>);

impl Subjects {
    fn start(&mut self, kind: &'static str, name: &str, key: usize) {
        self.0.push(Subject { kind, name: name.trim().into(), key, place: self.0.len(), aspects: Vec::new() });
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
    fn title(&self) -> String {
        format!("{} {}", self.kind, self.name).trim().into()
    }

    fn value(&self, aspect: &str) -> Option<&str> {
        self.aspects.iter().find(|known| known.0 == aspect).map(|known| &*known.1)
    }

    fn changes_from(&self, old: &Self) -> Vec<String> {
        let mut changes: Vec<String> = Vec::new();
        changes.extend((self.name != old.name).then(|| format!("was called {}", old.name)));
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
    let (mut old, new) = (subjects(old), subjects(new));
    let mut take = |wanted: &dyn Fn(&Subject) -> bool| Some(old.remove(old.iter().position(wanted)?));
    let by_name: Vec<_> = new.iter().map(|now| take(&|was| was.kind == now.kind && was.name == now.name)).collect();
    let (mut found, mut furthest) = (Vec::new(), 0);
    for (now, was) in new.iter().zip(by_name) {
        let change = match was.or_else(|| take(&|was| was.kind == now.kind && was.key == now.key)) {
            Some(was) => {
                let mut changes = now.changes_from(&was);
                changes.extend((was.place < furthest).then(|| "moved down".into()));
                furthest = furthest.max(was.place);
                changes.join("; ")
            }
            None => "added".into(),
        };
        found.extend((!change.is_empty()).then(|| Difference { subject: now.title(), change }));
    }
    found.extend(old.iter().map(|was| Difference { subject: was.title(), change: "removed".into() }));
    found
}

fn subjects(rules: &Ruleset) -> Vec<Subject> {
    let mut out = Subjects(Vec::new());
    out.start("General", "", 0);
    out.flag("units wait for orders", rules.orders);
    out.flag("every later loss flags a test", rules.every_loss_flags);
    out.quote("advice", &rules.advice);
    for (place, grade) in rules.grades.iter().enumerate() {
        out.start("Grade", &grade.name, place);
        out.quote("troops", &grade.troops);
        out.note("test at losses", &grade.loss_threshold.map(|percent| format!("{percent}%")).unwrap_or_default());
    }
    rules.chips.iter().for_each(|one| chip(&mut out, one));
    rules.throws().into_iter().for_each(|one| throw(&mut out, rules, one));
    fatigue(&mut out, rules);
    if let Some(rule) = rules.formation_break {
        out.start("Demoralisation", "", 0);
        out.note("on losing", &phrases::break_share(rules, rule.measure, rule.share));
        out.note("effect", &phrases::demoralised(rules, rule));
    }
    if let Some(rule) = rules.army_break {
        out.start("Army break point", "", 0);
        out.note("on losing", &phrases::break_share(rules, rule.measure, rule.share));
    }
    if let Some(distances) = &rules.distances {
        out.start("Distances", "", 0);
        for arm in Arm::ALL {
            let Reach { normal, charge } = distances.reach(arm);
            out.note(arm.name(), &format!("{normal} or {charge}{}", distances.length.sign()));
        }
    }
    out.0
}

fn chip(out: &mut Subjects, chip: &Chip) {
    out.start("Chip", &chip.name, chip.id.0.into());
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

fn throw(out: &mut Subjects, rules: &Ruleset, throw: Throw) {
    let Some(terms) = rules.throw(throw) else { return };
    match throw {
        Throw::Test(place) => out.start("", terms.name, place),
        Throw::Rally => out.start("Rally", "", 0),
    }
    out.note("dice", &terms.dice.to_string());
    let grades = rules.grades.iter().enumerate();
    let numbers: Vec<_> =
        grades.map(|(place, grade)| format!("{} {}", grade.name, phrases::grade_number(terms, place))).collect();
    out.note("by grade", &numbers.join(", "));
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
    out.start("Fatigue", "", 0);
    out.note("most carried", &phrases::limit(fatigue));
    for (effect, modifier) in phrases::fatigue_effects(rules, fatigue) {
        out.note(&format!("effect on {}", effect.to_ascii_lowercase()), &modifier);
    }
    if let Some(save) = fatigue.saving_throw {
        out.start("Saving throw", "", 0);
        out.note("dice", &save.dice.to_string());
        out.note("saves", &phrases::window(fatigue, save.window));
        out.note("fatigue taken", &save.tires.to_string());
    }
}
