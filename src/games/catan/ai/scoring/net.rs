//! A small neural network that scores one player. A softmax over the players' scores gives their
//! probabilities of winning.

use std::sync::LazyLock;

use wide::f32x8;

pub const INPUTS: usize = 289;
pub const FIRST_UNITS: usize = 96;
pub const SECOND_UNITS: usize = 32;
pub const LANES: usize = 8;

/// The inputs that are not zero, each with its number.
pub struct Inputs {
    entries: [(u16, f32); Self::CAPACITY],
    len: usize,
}

impl Inputs {
    /// More than any group has inputs that can be set at once.
    const CAPACITY: usize = 128;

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
        self.entries[self.len] = (input, amount);
        self.len += usize::from(wanted);
    }

    pub fn entries(&self) -> &[(u16, f32)] {
        &self.entries[..self.len]
    }
}

/// A number for each unit of the first layer. Inputs can be added to its sums in any order.
pub type FirstLayer = [f32x8; FIRST_UNITS / LANES];
pub type SecondLayer = [f32x8; SECOND_UNITS / LANES];

pub const NO_SUMS: FirstLayer = [f32x8::ZERO; _];

#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub first: Vec<FirstLayer>,
    pub second: Vec<SecondLayer>,
    pub second_bias: SecondLayer,
    pub output: SecondLayer,
}

static TRAINED: LazyLock<Net> =
    LazyLock::new(|| Net::parse(include_str!("../weights.txt")).expect("weights.txt fits the net"));

impl Net {
    pub fn trained() -> &'static Self {
        &TRAINED
    }

    pub fn zeroed() -> Self {
        Self {
            first: vec![NO_SUMS; INPUTS],
            second: vec![SecondLayer::default(); FIRST_UNITS],
            second_bias: SecondLayer::default(),
            output: SecondLayer::default(),
        }
    }

    /// Reads the weights in the order of `layers`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut net = Self::zeroed();
        let mut numbers = text.split_whitespace();
        let weights = net.layers().into_iter().flatten();
        for weight in weights.flat_map(f32x8::as_mut_array) {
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

    pub fn layers(&mut self) -> [&mut [f32x8]; 4] {
        [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            &mut self.second_bias,
            &mut self.output,
        ]
    }

    pub fn add(&self, start: &FirstLayer, inputs: &[(u16, f32)]) -> FirstLayer {
        let mut sums = *start;
        // Half a layer fits the sixteen registers of plain x86-64.
        const HALF: usize = FIRST_UNITS / LANES / 2;
        for (half, sums) in sums.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            let [mut a, mut b, mut c, mut d, mut e, mut f] = *sums;
            for &(input, amount) in inputs {
                let row = &self.first[usize::from(input)].as_chunks::<HALF>().0[half];
                let amount = f32x8::splat(amount);
                (a, b, c) = (
                    a + row[0] * amount,
                    b + row[1] * amount,
                    c + row[2] * amount,
                );
                (d, e, f) = (
                    d + row[3] * amount,
                    e + row[4] * amount,
                    f + row[5] * amount,
                );
            }
            *sums = [a, b, c, d, e, f];
        }
        sums
    }

    /// What the units of the second layer put out.
    pub fn second_layer(&self, sums: &FirstLayer) -> SecondLayer {
        let [mut a, mut b, mut c, mut d] = self.second_bias;
        for_each_active(sums, |unit, sum| {
            let (row, sum) = (&self.second[unit], f32x8::splat(sum));
            (a, b) = (a + row[0] * sum, b + row[1] * sum);
            (c, d) = (c + row[2] * sum, d + row[3] * sum);
        });
        [a, b, c, d].map(|sums| sums.fast_max(f32x8::ZERO))
    }

    pub fn score(&self, sums: &FirstLayer) -> f32 {
        dot(&self.second_layer(sums), &self.output)
    }
}

/// Visits the units whose sum is positive. The others, which are most, put out nothing.
#[inline(always)]
pub fn for_each_active(sums: &FirstLayer, mut visit: impl FnMut(usize, f32)) {
    let mut active = 0;
    for (block, sums) in sums.iter().enumerate() {
        active |= u128::from(sums.simd_gt(f32x8::ZERO).to_bitmask()) << (LANES * block);
    }
    while active != 0 {
        let unit = active.trailing_zeros() as usize;
        active &= active - 1;
        visit(unit, sums[unit / LANES].as_array()[unit % LANES]);
    }
}

/// Adds in a fixed order, unlike `reduce_add`, so that every processor gets the same result.
#[inline(always)]
pub fn dot(a: &SecondLayer, b: &SecondLayer) -> f32 {
    let lanes = ((a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3])).to_array();
    let pair = |at: usize| lanes[at] + lanes[at + 4];
    (pair(0) + pair(2)) + (pair(1) + pair(3))
}
