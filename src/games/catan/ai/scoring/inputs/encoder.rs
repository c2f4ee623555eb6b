//! Writes inputs for the net, and numbers them in the order of the calls.

use crate::games::catan::Hand;
use crate::games::catan::ai::scoring::net::Inputs;

pub struct Encoder<'a> {
    inputs: &'a mut Inputs,
    next: u16,
}

impl<'a> Encoder<'a> {
    pub fn starting_at(next: u16, inputs: &'a mut Inputs) -> Self {
        inputs.clear();
        Self { inputs, next }
    }

    /// One input, scaled so that `typical` becomes 1.
    #[inline(always)]
    pub fn amount(&mut self, amount: impl Into<u16>, typical: f32) {
        let amount = amount.into();
        let scaled = f32::from(amount) * typical.recip();
        self.inputs.push_if(amount > 0, self.next, scaled);
        self.next += 1;
    }

    #[inline(always)]
    pub fn amounts(&mut self, amounts: Hand, typical: f32) {
        for amount in amounts.counts() {
            self.amount(amount, typical);
        }
    }

    #[inline(always)]
    pub fn flag(&mut self, set: bool) {
        self.amount(set, 1.0);
    }

    /// One input for each value from `min` to `max`, to which other values are clamped.
    #[inline(always)]
    pub fn one_hot(&mut self, value: impl Into<i16>, min: i16, max: i16) {
        let offset = value.into().clamp(min, max) - min;
        self.inputs.push_if(true, self.next + offset as u16, 1.0);
        self.next += (max - min + 1) as u16;
    }

    pub fn finish_at(self, end: u16) {
        assert_eq!(self.next, end);
    }
}
