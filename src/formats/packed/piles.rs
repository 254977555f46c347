//! Deals wasm code into piles, one for opcodes and one for each kind of operand, because like bytes compress
//! better together. A header gives the piles' lengths. `scripts/pack` includes this file for [`deal`].

use std::ops::Range;

#[derive(Clone, Copy)]
enum Pile {
    Opcodes,
    Locals,
    Offsets,
    Constants,
    Branches,
}

/// Those above, then what comes before the code and what comes after it.
const PILES: usize = 7;

/// Says which pile the next byte belongs to. Misreading an instruction costs only a little compression,
/// because dealing and gathering misread it alike.
#[derive(Default)]
struct Dealer(&'static [Pile]);

impl Dealer {
    fn pile(&self) -> usize {
        *self.0.first().unwrap_or(&Pile::Opcodes) as usize
    }

    fn pass(&mut self, byte: u8) {
        self.0 = match (self.0, byte) {
            ([], 0x02..=0x04 | 0x10 | 0x23 | 0x24) => &[Pile::Opcodes],
            ([], 0x0c | 0x0d) => &[Pile::Branches],

            ([], 0x20..=0x22) => &[Pile::Locals],
            ([], 0x28..=0x3e) => &[Pile::Opcodes, Pile::Offsets],
            ([], 0x41 | 0x42) => &[Pile::Constants],
            // An operand goes on while its top bit is set.
            ([_, rest @ ..], ..0x80) => rest,
            (waiting, _) => waiting,
        };
    }
}

/// What the build compresses. `code` is the place of the code section.
pub fn deal(wasm: &[u8], code: Range<usize>) -> Vec<u8> {
    let (mut piles, mut dealer) = (<[Vec<u8>; PILES]>::default(), Dealer::default());
    (piles[PILES - 2], piles[PILES - 1]) = (wasm[..code.start].into(), wasm[code.end..].into());
    for &byte in &wasm[code] {
        piles[dealer.pile()].push(byte);
        dealer.pass(byte);
    }
    piles.iter().flat_map(|pile| (pile.len() as u32).to_le_bytes()).chain(piles.concat()).collect()
}

pub fn gather(dealt: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = dealt.split_at_checked(PILES * 4)?;
    let mut piles: [&[u8]; PILES] = [&[]; PILES];
    for (pile, length) in piles.iter_mut().zip(header.as_chunks().0) {
        (*pile, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    }
    let (mut wasm, mut dealer) = (piles[PILES - 2].to_vec(), Dealer::default());
    wasm.reserve(dealt.len());
    while let [byte, rest @ ..] = piles[dealer.pile()] {
        piles[dealer.pile()] = rest;
        wasm.push(*byte);
        dealer.pass(*byte);
    }
    wasm.extend_from_slice(piles[PILES - 1]);
    Some(wasm)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_are_gathered_as_they_were_dealt() {
        let bytes: Vec<u8> = (0..20_000_u32).map(|step| (step.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
        for code in [0..0, 0..20_000, 7..19_001, 300..301] {
            assert_eq!(gather(&deal(&bytes, code)).as_ref(), Some(&bytes));
        }
    }
}
