//! The token reader against serde_json's own.

mod common;

use common::random::*;
use mettle::{
    battle::{Entry, State},
    json,
    roster::{Muster, Unit},
    rules::{BuiltIn, Dice, Recovery},
};
use proptest::prelude::*;

#[test]
fn a_mistake_is_named_with_the_field_near_it() {
    let dice = |text| json::read::<Dice>(text).unwrap_err();
    assert_eq!(dice(r#"{"count":1}"#), "“sides” is missing, near “count”");
    assert_eq!(dice(r#"{"count":1,"sides":256}"#), "a number is out of range, near “sides”");
    assert_eq!(dice(r#"{"count":1.5}"#), "a whole number is wanted, near “count”");
    assert_eq!(dice(r#"{"count":1,"count":2}"#), "“count” is given twice, near “count”");
    assert_eq!(dice("[1,6]"), "fields in braces are wanted");
    assert_eq!(dice(r#"{"count":1,"#), "it is cut short");
    assert_eq!(dice("{\n count"), "it is not JSON at line 2, column 2");
    let recovery = |text| json::read::<Recovery>(text).unwrap_err();
    assert_eq!(recovery(r#""sit_out""#), "a choice lacks its value");
    assert_eq!(recovery(r#"{"sit_out":1,"rally":2}"#), "there are too many values");
    assert_eq!(recovery(r#""nap""#), "“nap” is not one of the choices");
}

#[test]
fn escapes_are_read_and_unknown_fields_passed_over() {
    let unit: Unit = json::read(r#"{"flag":{"a":[1.5,{}],"b":null},"name":"J\u00e4ger \"zu\" Fuß"}"#).unwrap();
    assert_eq!(unit, Unit::named("Jäger \"zu\" Fuß"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn it_reads_any_game_as_written_and_accepts_no_damage_that_serde_json_refuses(rules in proptest::sample::select(&BuiltIn::ALL[..]), seed: u64) {
        type Saved = (Muster, State, Vec<Entry>);
        let mut player = Player::new(seed);
        let mut battle = player.battle(rules.rules());
        player.play(&mut battle, 30);
        let board = battle.board();
        let saved: Saved = (Muster::clone(&board.muster), board.state.clone(), battle.done().iter().map(|entry| Entry::clone(entry)).collect());
        let text = json::write(&saved);
        prop_assert_eq!(json::read(&text), Ok(saved));
        for _ in 0..10 {
            let mut damaged = text.clone().into_bytes();
            damaged[player.below(text.len())] = *player.pick(b"0a\",:[]{}");
            let damaged = String::from_utf8_lossy(&damaged);
            if let Ok(read) = json::read::<Saved>(&damaged) {
                prop_assert_eq!(Some(read), serde_json::from_str(&damaged).ok());
            }
        }
    }
}

#[test]
fn a_raw_value_comes_back_compact() {
    let raw: (json::Raw, u8) = json::read(r#"[ {"a": [1, -2, {}, []], "b\n": {"c": null, "d": true}}, 7 ]"#).unwrap();
    assert_eq!((&*raw.0.0, raw.1), (r#"{"a":[1,-2,{},[]],"b\n":{"c":null,"d":true}}"#, 7));
}
