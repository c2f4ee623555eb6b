//! The network's arithmetic and the search with AVX2. They give exactly the portable results.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::network::{Accumulator, Evaluator, HIDDEN, PortableAccumulator, ROW_ONE, Row};
use crate::games::santorini::position::Position;

const VECTORS: usize = HIDDEN / 16;

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline(always)]
    pub fn score(self, evaluator: &mut Evaluator, position: &Position) -> i32 {
        // SAFETY: `detect` found every feature that `score` is compiled for.
        unsafe { score(evaluator, position) }
    }

    /// Runs `work`, and whatever it inlines, as code for this processor.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found every feature that `run` is compiled for.
        unsafe { run(work) }
    }
}

#[inline(always)]
pub fn prefetch<T>(value: &T) {
    // SAFETY: every x86-64 has this instruction, and it changes nothing that a program can see.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn score(evaluator: &mut Evaluator, position: &Position) -> i32 {
    // SAFETY: both types are plain bits of the same size.
    let before = unsafe { transmute::<PortableAccumulator, Avx2Accumulator>(evaluator.tower_sums) };
    let (after, score) = evaluator.score_with(before, position);
    // SAFETY: as above.
    evaluator.tower_sums = unsafe { transmute::<Avx2Accumulator, PortableAccumulator>(after) };
    score
}

/// Only `score` creates one, so its methods run only where AVX2 was found.
#[derive(Clone, Copy)]
struct Avx2Accumulator([__m256i; VECTORS]);

/// Sixteen weights of a row, widened.
#[inline]
#[target_feature(enable = "avx2")]
fn widen(row: &Row, vector: usize) -> __m256i {
    // SAFETY: both types are 16 plain bytes.
    _mm256_cvtepi8_epi16(unsafe { transmute::<[i8; 16], __m128i>(row.0.as_chunks().0[vector]) })
}

impl Accumulator for Avx2Accumulator {
    #[inline(always)]
    fn add(mut self, row: &Row) -> Self {
        for (vector, sums) in self.0.iter_mut().enumerate() {
            // SAFETY: see `Avx2Accumulator`.
            *sums = unsafe { _mm256_add_epi16(*sums, widen(row, vector)) };
        }
        self
    }

    #[inline(always)]
    fn subtract(mut self, row: &Row) -> Self {
        for (vector, sums) in self.0.iter_mut().enumerate() {
            // SAFETY: see `Avx2Accumulator`.
            *sums = unsafe { _mm256_sub_epi16(*sums, widen(row, vector)) };
        }
        self
    }

    #[inline(always)]
    fn output(self, [own, enemy]: [&Row; 2]) -> i32 {
        // SAFETY: see `Avx2Accumulator`. The transmuted types are 32 plain bytes.
        unsafe {
            let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(ROW_ONE));
            let mut totals = zero;
            for (vector, sums) in self.0.into_iter().enumerate() {
                let active = _mm256_min_epi16(_mm256_max_epi16(sums, zero), one);
                let weights = _mm256_add_epi16(widen(own, vector), widen(enemy, vector));
                let products = _mm256_madd_epi16(_mm256_mullo_epi16(active, active), weights);
                totals = _mm256_add_epi32(totals, products);
            }
            transmute::<__m256i, [i32; 8]>(totals).into_iter().sum()
        }
    }
}
