//! Adding and removing a ruleset's optional parts. A part arrives ready to play, with any others that it needs.

use super::unused_name;
use crate::rules::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Chips,
    Rally,
    Fatigue,
    FormationBreak,
    ArmyBreak,
    Distances,
}

impl Ruleset {
    pub fn has(&self, part: Part) -> bool {
        match part {
            Part::Chips => !self.chips.is_empty(),
            Part::Rally => self.rally.is_some(),
            Part::Fatigue => self.fatigue.is_some(),
            Part::FormationBreak => self.formation_break.is_some(),
            Part::ArmyBreak => self.army_break.is_some(),
            Part::Distances => self.distances.is_some(),
        }
    }

    pub fn add_part(&mut self, part: Part) {
        let (measure, share) = match self.fatigue {
            Some(Fatigue { limit: None, .. }) => (Measure::Points, Share::percent(40)),
            _ => (Measure::Units, Share { parts: 1, of: 2 }),
        };
        match part {
            _ if self.has(part) => {}
            Part::Chips => {
                self.chips = vec![
                    Chip::plain(
                        ChipId(0),
                        "Steady",
                        (Colour::Green, Symbol::Tick),
                        "Act as ordered.",
                        Recovery::Steady,
                    ),
                    Chip::plain(ChipId(1), "Shaken", (Colour::Orange, Symbol::Back), "Stay put.", Recovery::SitOut(1)),
                    Chip::plain(
                        ChipId(2),
                        "Routed",
                        (Colour::Black, Symbol::Cross),
                        "Take it off the table.",
                        Recovery::Out,
                    ),
                ]
            }
            Part::Rally => {
                let by_grade = self.usual_targets();
                let (modifiers, naturals) = (Vec::new(), Naturals::default());
                self.rally = Some(Rally {
                    dice: Dice::D6,
                    by_grade,
                    modifiers,
                    naturals,
                    general: None,
                    mark: None,
                    one_step: false,
                });
            }
            Part::Fatigue => self.fatigue = BuiltIn::ThroneAndAltar.rules().fatigue.clone(),
            Part::FormationBreak => {
                let fatigue = u8::from(self.fatigue.is_some());
                let chip = self.chips.get(1).filter(|_| fatigue == 0).map(|chip| chip.id);
                self.formation_break = Some(FormationBreak { measure, share, fatigue, chip });
            }
            Part::ArmyBreak => self.army_break = Some(ArmyBreak { measure, share }),
            Part::Distances => {
                let [infantry, cavalry, artillery] =
                    [(6, 9), (12, 18), (4, 6)].map(|(normal, charge)| Reach { normal, charge });
                self.distances = Some(Distances { length: Length::Inches, infantry, cavalry, artillery });
            }
        }
    }

    pub fn remove_part(&mut self, part: Part) {
        match part {
            Part::Chips => {
                (self.chips, self.tests, self.rally, self.orders) = (Vec::new(), Vec::new(), None, false);
                self.formation_break.iter_mut().for_each(|rule| rule.chip = None);
            }
            Part::Rally => self.rally = None,
            Part::Fatigue => {
                self.fatigue = None;
                self.formation_break.iter_mut().for_each(|rule| rule.fatigue = 0);
            }
            Part::FormationBreak => self.formation_break = None,
            Part::ArmyBreak => self.army_break = None,
            Part::Distances => self.distances = None,
        }
    }

    /// Adds a copy of the last test, or a first one on a D6 that can give any chip.
    pub fn add_test(&mut self) {
        if self.tests.len() >= limits::TESTS {
            return;
        }
        let names: Vec<&str> = self.tests.iter().map(|test| &*test.name).collect();
        let name = unused_name(if names.is_empty() { "Morale test" } else { "New test" }, &names);
        let test = self.tests.last().cloned().unwrap_or_else(|| {
            let by_grade = self.usual_targets();
            let mut results: Vec<_> = self.chips[1..].iter().map(|chip| Some(chip.id)).collect();
            results.resize(results.len().max(1), None);
            let reaction = Dice { count: 1, sides: results.len().max(6) as u8 };
            let bands = results.into_iter().map(|chip| Band { from: 1, to: 1, chip }).collect();
            let mut table = Table { for_chips: Vec::new(), bands };
            table.pack(reaction.ends());
            Test {
                name: String::new(),
                dice: Dice::D6,
                reading: Reading::Target { reaction, modified: false },
                by_grade,
                modifiers: Vec::new(),
                naturals: Naturals::default(),
                tables: vec![table],
            }
        });
        self.tests.push(Test { name, ..test });
    }

    /// D6 targets from the best grade to the worst. First adds the chips and grades that a throw needs.
    fn usual_targets(&mut self) -> Vec<i8> {
        self.add_part(Part::Chips);
        if self.grades.is_empty() {
            (0..5).for_each(|_| self.add_grade());
        }
        let middle = self.middle_grade() as i8;
        (0..self.grades.len() as i8).map(|place| (4 + place - middle).clamp(2, 6)).collect()
    }
}

impl Distances {
    /// Converts at 2½ cm to the inch.
    pub fn set_length(&mut self, length: Length) {
        let (times, by) = match (self.length, length) {
            (Length::Inches, Length::Centimetres) => (5, 2),
            (Length::Centimetres, Length::Inches) => (2, 5),
            _ => return,
        };
        let convert = |distance: u8| ((u16::from(distance) * times + by / 2) / by).min(255) as u8;
        for arm in Arm::ALL {
            let reach = self.reach_mut(arm);
            *reach = Reach { normal: convert(reach.normal), charge: convert(reach.charge) };
        }
        self.length = length;
    }

    pub fn reach_mut(&mut self, arm: Arm) -> &mut Reach {
        match arm {
            Arm::Infantry => &mut self.infantry,
            Arm::Cavalry => &mut self.cavalry,
            Arm::Artillery => &mut self.artillery,
        }
    }
}
