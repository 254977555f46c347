/// A byte from the browser's cryptographic generator.
pub fn random_byte() -> u8 {
    let mut byte = [0];
    getrandom::fill(&mut byte).unwrap_or_else(|_| unreachable!("every supported browser has crypto.getRandomValues"));
    byte[0]
}
