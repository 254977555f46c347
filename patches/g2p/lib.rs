//! The finite-field arithmetic that rqrr's error correction asks of the `g2p` crate.
//!
//! The real crate multiplies from a 256 × 256 table, which does not compress and would take an
//! eighth of the app's size budget. This multiplies by logarithms, from two tables of 256 bytes.

use core::ops::{Add, AddAssign, Div, Mul, MulAssign};

pub trait GaloisField:
    Copy + Eq + Add<Output = Self> + AddAssign + Mul<Output = Self> + MulAssign + Div<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    const GENERATOR: Self;

    fn pow(self, exponent: usize) -> Self;
}

/// The powers of 2 in a field, and their logarithms.
pub struct Logarithms {
    order: usize,
    power: [u8; 256],
    log: [u8; 256],
}

impl Logarithms {
    /// For a field of up to 8 `bits` that 2 generates, as both of a QR code's are.
    pub const fn new(bits: u32, modulus: usize) -> Self {
        let order = (1 << bits) - 1;
        let (mut power, mut log) = ([0; 256], [0; 256]);
        let (mut exponent, mut value) = (0, 1);
        while exponent < order {
            assert!(exponent == 0 || value != 1, "2 does not generate this field");
            power[exponent] = value as u8;
            log[value] = exponent as u8;
            value <<= 1;
            if value > order {
                value ^= modulus;
            }
            exponent += 1;
        }
        Self { order, power, log }
    }

    /// `factor` × `base` to the power of `exponent`.
    pub fn times_power(&self, factor: u8, base: u8, exponent: usize) -> u8 {
        if factor == 0 || (base == 0 && exponent > 0) {
            return 0;
        }
        let log = |value: u8| usize::from(self.log[usize::from(value)]);
        self.power[(log(factor) + log(base) * (exponent % self.order)) % self.order]
    }

    pub fn divide(&self, dividend: u8, divisor: u8) -> u8 {
        self.times_power(dividend, divisor, self.order - 1)
    }
}

/// Defines `$name`, an element of the field of `$bits` bits.
#[macro_export]
macro_rules! g2p {
    ($name:ident, $bits:literal, modulus: $modulus:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub u8);

        const _: () = {
            use core::ops::{Add, AddAssign, Div, Mul, MulAssign};

            static FIELD: $crate::Logarithms = $crate::Logarithms::new($bits, $modulus);

            impl $crate::GaloisField for $name {
                const ZERO: Self = Self(0);
                const ONE: Self = Self(1);
                const GENERATOR: Self = Self(2);

                fn pow(self, exponent: usize) -> Self {
                    Self(FIELD.times_power(1, self.0, exponent))
                }
            }

            #[allow(clippy::suspicious_arithmetic_impl, reason = "addition here is exclusive or")]
            impl Add for $name {
                type Output = Self;
                fn add(self, other: Self) -> Self {
                    Self(self.0 ^ other.0)
                }
            }

            impl Mul for $name {
                type Output = Self;
                fn mul(self, other: Self) -> Self {
                    Self(FIELD.times_power(self.0, other.0, 1))
                }
            }

            impl Div for $name {
                type Output = Self;
                fn div(self, other: Self) -> Self {
                    Self(FIELD.divide(self.0, other.0))
                }
            }

            impl AddAssign for $name {
                fn add_assign(&mut self, other: Self) {
                    *self = *self + other;
                }
            }

            impl MulAssign for $name {
                fn mul_assign(&mut self, other: Self) {
                    *self = *self * other;
                }
            }
        };
    };
}
