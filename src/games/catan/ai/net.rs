//! A small neural network that scores one player. A softmax over the players' scores gives their
//! probabilities of winning.

use std::sync::LazyLock;

pub const INPUTS: usize = 216;
pub const FIRST_UNITS: usize = 48;
pub const SECOND_UNITS: usize = 16;

/// The inputs that are not zero, each with its number.
pub struct Inputs {
    entries: [(u16, f32); Self::CAPACITY],
    len: usize,
}

impl Inputs {
    const CAPACITY: usize = 64;

    pub const fn new() -> Self {
        Self {
            entries: [(0, 0.0); Self::CAPACITY],
            len: 0,
        }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Writes the entry either way, because a branch would be mispredicted half the time.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, input: u16, amount: f32) {
        self.entries[self.len % Self::CAPACITY] = (input, amount);
        self.len += usize::from(wanted);
    }

    pub fn entries(&self) -> &[(u16, f32)] {
        &self.entries[..self.len]
    }
}

/// The sums of the first layer. Inputs can be added to them in any order.
pub type Sums = [f32; FIRST_UNITS];

#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub(super) first: Vec<[f32; FIRST_UNITS]>,
    pub(super) second: [[f32; SECOND_UNITS]; FIRST_UNITS],
    pub(super) second_bias: [f32; SECOND_UNITS],
    pub(super) output: [f32; SECOND_UNITS],
}

static TRAINED: LazyLock<Net> =
    LazyLock::new(|| Net::parse(include_str!("weights.txt")).expect("weights.txt fits the net"));

impl Net {
    pub fn trained() -> &'static Self {
        &TRAINED
    }

    pub(super) fn zeroed() -> Self {
        Self {
            first: vec![[0.0; FIRST_UNITS]; INPUTS],
            second: [[0.0; SECOND_UNITS]; FIRST_UNITS],
            second_bias: [0.0; SECOND_UNITS],
            output: [0.0; SECOND_UNITS],
        }
    }

    /// Reads the weights in the order of `layers`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut net = Self::zeroed();
        let mut numbers = text.split_whitespace();
        for weight in net.layers().into_iter().flatten() {
            let number = numbers.next().ok_or("there are too few weights")?;
            *weight = number
                .parse()
                .map_err(|_| format!("{number} is no number"))?;
        }
        match numbers.next() {
            Some(_) => Err("there are too many weights".to_owned()),
            None => Ok(net),
        }
    }

    pub(super) fn layers(&mut self) -> [&mut [f32]; 4] {
        [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            &mut self.second_bias,
            &mut self.output,
        ]
    }

    pub(super) fn add(&self, start: &Sums, inputs: &[(u16, f32)]) -> Sums {
        let mut sums = *start;
        for &(input, amount) in inputs {
            add_scaled(&mut sums, &self.first[usize::from(input)], amount);
        }
        sums
    }

    pub(super) fn second_sums(&self, sums: &Sums) -> [f32; SECOND_UNITS] {
        let mut second = self.second_bias;
        for (sum, weights) in sums.iter().zip(&self.second) {
            add_scaled(&mut second, weights, rectify(*sum));
        }
        second
    }

    pub(super) fn score(&self, sums: &Sums) -> f32 {
        dot(&self.second_sums(sums).map(rectify), &self.output)
    }
}

/// Unlike `f32::max`, this is a single instruction.
pub(super) fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    // The test profile does not inline iterators, and spends most of a bot's time in this loop.
    let mut unit = 0;
    while unit < N {
        sums[unit] += factor * row[unit];
        unit += 1;
    }
}

/// Sums in four lanes, which the compiler turns into vector instructions.
pub(super) fn dot(a: &[f32; SECOND_UNITS], b: &[f32; SECOND_UNITS]) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
