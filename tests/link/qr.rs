use crate::samples::{ADDRESS, large, link_to, plain};
use mettle::formats::qr::{self, Code, Collector, Scanned};

/// What a scanner reads from this text's code, drawn three pixels to a module.
fn scanned(text: &str) -> Vec<String> {
    let code = Code::new(text).unwrap();
    let side = code.side() * 3;
    let grey: Vec<u8> =
        (0..side * side).map(|at| if code.is_dark(at % side / 3, at / side / 3) { 30 } else { 220 }).collect();
    qr::scan(side as usize, side as usize, &grey)
}

#[test]
fn a_club_roster_is_one_code_that_holds_its_link() {
    let link = link_to(&plain());
    assert_eq!(qr::parts(&link), [link.as_str()]);
    assert_eq!(scanned(&link), [link.as_str()]);
    assert_eq!(Collector::default().add(&link), Scanned::Link(link));
}

#[test]
fn a_code_has_a_quiet_zone_of_four_modules() {
    let code = Code::new("Mettle").unwrap();
    assert_eq!(code.side(), 29);
    // The top edge of the first finder pattern.
    assert!(code.path().starts_with("M11 4v1h-7v-1z"));
    assert!(code.path().contains("M25 4v1h-7v-1z"));
}

#[test]
fn parts_are_collected_in_any_order_and_with_repeats() {
    let link = link_to(&large());
    let parts: Vec<String> = qr::parts(&link).iter().flat_map(|part| scanned(part)).collect();
    assert_eq!(parts.len(), 5);
    assert!(parts.iter().all(|part| qr::is_part(part) && part.starts_with(ADDRESS)));
    let mut collector = Collector::default();
    for place in [3, 0, 3, 4, 1] {
        assert_eq!(collector.add(&parts[place]), Scanned::Part);
    }
    assert_eq!(collector.held(), [true, true, false, true, true]);
    assert_eq!(collector.add(&parts[2]), Scanned::Link(link));
}

#[test]
fn parts_of_two_links_are_never_mixed() {
    let [first, second] = ["a", "b"].map(|letter| qr::parts(&format!("{ADDRESS}#{}", letter.repeat(700))));
    let mut collector = Collector::default();
    assert_eq!(collector.add(&first[0]), Scanned::Part);
    assert_eq!(collector.add(&second[1]), Scanned::Part);
    assert_eq!(collector.held(), [false, true]);
}

#[test]
fn other_codes_are_foreign_and_lose_no_parts() {
    let mut collector = Collector::default();
    collector.add("#p1.2.7.abc");
    for text in ["https://example.org/menu", "https://example.org/#menu", "#p0.2.7.a", "#p3.2.7.a", "#p1.9999999.7.a"] {
        assert_eq!(collector.add(text), Scanned::Foreign, "{text}");
    }
    assert_eq!(collector.held(), [true, false]);
}

#[test]
fn a_link_of_more_than_99_parts_has_no_codes() {
    assert_eq!([39_600, 39_601].map(|length| qr::parts(&format!("#{}", "a".repeat(length))).len()), [99, 0]);
}

#[test]
fn a_blank_or_misshapen_picture_has_no_code() {
    assert!(qr::scan(40, 30, &[200; 1200]).is_empty());
    assert!(qr::scan(40, 30, &[200; 7]).is_empty());
    assert!(qr::scan(0, 0, &[]).is_empty());
}
