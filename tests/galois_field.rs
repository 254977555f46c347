//! patches/g2p, against long multiplication, for every pair in both of a QR code's fields.

use g2p::{GaloisField, g2p};

g2p!(Nibble, 4, modulus: 0b1_0011);
g2p!(Byte, 8, modulus: 0b1_0001_1101);

fn long_product(a: u8, b: u8, bits: u32, modulus: u32) -> u8 {
    let product = (0..bits).rev().fold(0, |sum: u32, bit| {
        let sum = (sum << 1) ^ (u32::from(a) * u32::from((b >> bit) & 1));
        if sum >> bits == 1 { sum ^ modulus } else { sum }
    });
    product as u8
}

fn check<F: GaloisField + std::fmt::Debug>(element: fn(u8) -> F, bits: u32, modulus: u32) {
    let all = || (0..1u32 << bits).map(|value| value as u8);
    for a in all() {
        for b in all() {
            let product = element(a) * element(b);
            assert_eq!(product, element(long_product(a, b, bits, modulus)));
            assert!(b == 0 || product / element(b) == element(a));
        }
        let mut power = F::ONE;
        for exponent in 0..600 {
            assert_eq!(element(a).pow(exponent), power);
            power *= element(a);
        }
    }
}

#[test]
fn products_quotients_and_powers_match_long_multiplication() {
    check(Nibble, 4, 0b1_0011);
    check(Byte, 8, 0b1_0001_1101);
}
