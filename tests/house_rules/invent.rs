//! Random playable rulesets, with any mix of parts. They are written out directly, not made with the editor's operations.

use crate::common::random::Player;
use mettle::rules::*;

fn between(player: &mut Player, least: i8, most: i8) -> i8 {
    least + player.below((most - least + 1) as usize) as i8
}

fn small(player: &mut Player) -> i8 {
    between(player, -3, 3)
}

pub fn dice(player: &mut Player) -> Dice {
    Dice { count: between(player, 1, 3) as u8, sides: between(player, 4, 20) as u8 }
}

fn total(player: &mut Player, dice: Dice) -> i8 {
    between(player, dice.ends().0, dice.ends().1)
}

fn chips(player: &mut Player, rally: bool) -> Vec<Chip> {
    let (count, first_id) = (1 + player.below(limits::CHIPS), player.below(256));
    let standing = 1 + player.below(count);
    let chip = |place: usize| Chip {
        id: ChipId((first_id + place * 37) as u8),
        name: format!("Chip {place}"),
        title: String::new(),
        colour: *player.pick(&Colour::ALL),
        symbol: *player.pick(&Symbol::ALL),
        instruction: "Do as it says.".into(),
        recovery: match place {
            0 => Recovery::Steady,
            _ if place >= standing => *player.pick(&[Recovery::Fleeing, Recovery::Out]),
            _ if rally && player.one_in(2) => Recovery::Rally(player.below(3) as u8),
            _ => Recovery::SitOut(player.below(4) as u8),
        },
        minus: player
            .one_in(3)
            .then(|| Minus { amount: small(player), when: player.pick(&["", "attacked"]).to_string() }),
        movement: player.one_in(2).then(|| Movement {
            forward: player.one_in(4),
            halves: 1 + player.below(5) as u8,
            pace: Pace::Charge,
        }),
        part_leads: player.one_in(4),
    };
    (0..count).map(chip).collect()
}

fn setback(player: &mut Player, rules: &Ruleset) -> Option<ChipId> {
    rules.chips.get(1 + player.below(rules.chips.len() + 1)).map(|chip| chip.id)
}

fn modifiers(player: &mut Player, rules: &Ruleset) -> Vec<Modifier> {
    let count = player.below(5);
    let modifier = |number| Modifier {
        name: format!("modifier {number}"),
        amount: small(player),
        when: match player.below(6) {
            0 => When::Counted(1 + player.below(4) as u8),
            1 => When::Grade(player.below(rules.grades.len()) as u8),
            2 => When::Chip(player.pick(&rules.chips).id),
            3 => When::Losses(1 + player.below(100) as u8),
            4 if rules.fatigue.is_some() => When::Fatigue,
            _ => When::Ticked,
        },
    };
    (0..count).map(modifier).collect()
}

fn naturals(player: &mut Player, dice: Dice) -> Naturals {
    let (low, high) = (total(player, dice) as u8, total(player, dice) as u8);
    Naturals { pass_from: player.one_in(3).then_some(high), fail_to: (low < high && player.one_in(2)).then_some(low) }
}

fn table(player: &mut Player, rules: &Ruleset, dice: Dice, for_chips: Vec<ChipId>) -> Table {
    let (least, mut top) = (dice.ends().0 - between(player, 0, 2), dice.ends().1 + between(player, 0, 2));
    let mut bands = Vec::new();
    while top >= least {
        let from = if bands.len() == 8 { least } else { between(player, least, top).max(between(player, least, top)) };
        bands.push(Band { from, to: top, chip: setback(player, rules) });
        top = from - 1;
    }
    if player.one_in(4) {
        bands.reverse();
    }
    Table { for_chips, bands }
}

fn test(player: &mut Player, rules: &Ruleset) -> Test {
    let (own, reaction, bands) = (dice(player), dice(player), player.one_in(2));
    let table_dice = if bands { own } else { reaction };
    let mut tables = vec![table(player, rules, table_dice, Vec::new())];
    for chips in rules.chips.chunks(1 + player.below(2)) {
        if player.one_in(4) && tables.len() < limits::CHIPS {
            tables.push(table(player, rules, table_dice, chips.iter().map(|chip| chip.id).collect()));
        }
    }
    Test {
        name: format!("Test {}", rules.tests.len()),
        dice: own,
        reading: if bands { Reading::Bands } else { Reading::Target { reaction, modified: player.one_in(2) } },
        by_grade: rules.grades.iter().map(|_| small(player) + if bands { 0 } else { total(player, own) }).collect(),
        modifiers: modifiers(player, rules),
        naturals: naturals(player, own),
        tables,
    }
}

fn rally(player: &mut Player, rules: &Ruleset) -> Rally {
    let dice = dice(player);
    Rally {
        dice,
        by_grade: rules.grades.iter().map(|_| total(player, dice)).collect(),
        modifiers: modifiers(player, rules),
        naturals: naturals(player, dice),
        general: player.one_in(2).then(|| General { swept_on: total(player, dice) as u8 - 1 }),
        mark: player.one_in(2).then(|| Mark {
            name: "marked".into(),
            amount: small(player),
            instruction: String::new(),
        }),
        one_step: player.one_in(2),
    }
}

fn fatigue(player: &mut Player) -> Fatigue {
    let window = *player.pick(&[Window::AboveFatigue, Window::Inclusive, Window::Exclusive]);
    Fatigue {
        limit: player.one_in(2).then(|| between(player, 1, 9) as u8),
        saving_throw: (!player.one_in(3)).then(|| SavingThrow {
            dice: dice(player),
            window,
            tires: player.below(3) as u8,
        }),
        shooting: small(player),
        close_combat: small(player),
        cavalry_against_fresh: small(player),
        cavalry_against_tired: small(player),
        movement: small(player),
    }
}

fn threshold(player: &mut Player) -> (Measure, Share) {
    (*player.pick(&[Measure::Points, Measure::Units]), Share::percent(between(player, 1, 100) as u8))
}

pub fn rules(player: &mut Player) -> Rules {
    let mut rules = Ruleset { name: "Invented".into(), ..Ruleset::default() };
    let (has_chips, has_rally) = (!player.one_in(6), player.one_in(2));
    rules.fatigue = (!has_chips || player.one_in(2)).then(|| fatigue(player));
    if has_chips {
        for place in 0..1 + player.below(limits::GRADES) {
            let loss_threshold = (!player.one_in(3)).then(|| between(player, 1, 100) as u8);
            rules.grades.push(Grade { name: format!("Class {place}"), troops: String::new(), loss_threshold });
        }
        (rules.orders, rules.every_loss_flags, rules.chips) =
            (player.one_in(2), player.one_in(2), chips(player, has_rally));
        for _ in 0..player.below(limits::TESTS + 1) {
            let test = test(player, &rules);
            rules.tests.push(test);
        }
        rules.rally = has_rally.then(|| rally(player, &rules));
    }
    let (measure, share) = threshold(player);
    rules.army_break = player.one_in(2).then_some(ArmyBreak { measure, share });
    let ((measure, share), chip) = (threshold(player), setback(player, &rules));
    let fatigue = if rules.fatigue.is_some() { player.below(3) as u8 } else { 0 };
    rules.formation_break = player.one_in(2).then_some(FormationBreak { measure, share, fatigue, chip });
    if player.one_in(2) {
        let reach = Reach { normal: player.below(256) as u8, charge: 15 };
        rules.distances =
            Some(Distances { length: Length::Centimetres, infantry: reach, cavalry: reach, artillery: reach });
    }
    rules.checked().unwrap()
}
