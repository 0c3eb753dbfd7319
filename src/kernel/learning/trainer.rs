//! Fits a network to samples, by gradient descent on the cross-entropy, with the method Adam.
//!
//! What is fitted is the change from a starting network. Each change decays unless the samples keep
//! asking for it, so a rare feature stays near its like, and near where it started.

use std::array::from_fn;
use std::collections::VecDeque;

use multiversion::multiversion;

use super::layout::{Layout, Link};
use super::network::{LANES, Network, Pass, Row, ZERO, add, score_of};
use super::self_play::Sample;
use crate::Random;
use crate::allocation::prefetch;

/// How many samples one step of the descent looks at.
const BATCH: usize = 1024;
const STEPS_IN_A_LESSON: usize = 8;
/// The steps of a hidden unit's weights are this much smaller, since all of them move it at once.
const HIDDEN_PACE: f32 = 0.1;
/// How hard a feature's own weights decay, and how hard shared ones do.
const OWN_DECAY: f32 = 0.3;
const SHARED_DECAY: f32 = 0.02;
/// A gradient that is smaller than this, as a rare feature's is, takes a smaller step.
const FAINT: f32 = 0.001;

pub(super) struct Trainer {
    start: Network,
    pub network: Network,
    /// A row for each feature, then each shared row, and last the outputs.
    changes: Vec<Change>,
    gradients: Vec<Row>,
    random: Random,
}

#[derive(Clone)]
struct Change {
    value: Row,
    /// Running means of the gradient, and of its square.
    momentum: Row,
    square: Row,
}

impl Trainer {
    pub fn new(layout: &Layout, start: Network, mut random: Random) -> Self {
        let (features, shared) = (start.rows.len(), layout.shared.len());
        let mut changes =
            vec![Change { value: ZERO, momentum: ZERO, square: ZERO }; features + shared + 1];
        // Hidden units that began alike would stay alike.
        if start.outputs == ZERO {
            let mut noise = |size: f32| -> Row {
                let mut one = || size * (random.below(2001) as f32 / 1000.0 - 1.0);
                from_fn(|lane| if lane % LANES == 0 { 0.0 } else { one() })
            };
            changes[features..].iter_mut().for_each(|change| change.value = noise(0.01));
            let outputs = noise(0.3);
            changes[features + shared].value =
                from_fn(|unit| if unit < LANES { outputs[unit] } else { -outputs[unit - LANES] });
        }
        let gradients = vec![ZERO; changes.len()];
        Self { network: start.clone(), start, changes, gradients, random }
    }

    /// Takes a lesson's steps, each of about the size `rate`.
    pub fn train(&mut self, layout: &Layout, samples: &VecDeque<Sample>, rate: f32) {
        for _ in 0..STEPS_IN_A_LESSON.min(samples.len() / 32) {
            let batch = (0..BATCH).map(|_| &samples[self.random.below(samples.len())]);
            let batch = Vec::from_iter(batch);
            step(self, layout, &batch, rate);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step(trainer: &mut Trainer, layout: &Layout, batch: &[&Sample], rate: f32) {
    let Trainer { start, network, changes, gradients, .. } = trainer;
    let features = start.rows.len();
    gradients.fill(ZERO);
    for (index, sample) in batch.iter().enumerate() {
        if let Some(later) = batch.get(index + 4) {
            prefetch(*later);
        }
        for features in batch.get(index + 2).iter().flat_map(|next| &next.input.features) {
            features.iter().step_by(32).for_each(prefetch);
        }
        add_gradient(network, sample, gradients);
    }
    for &Link { feature, shared, times } in &layout.links {
        let gradient = gradients[feature];
        add(&mut gradients[features + shared], &gradient, times);
    }
    let rates: Row = from_fn(|lane| if lane % LANES == 0 { rate } else { rate * HIDDEN_PACE });
    let outputs = changes.len() - 1;
    for (index, (change, gradient)) in changes[..outputs].iter_mut().zip(&*gradients).enumerate() {
        change.descend(gradient, &rates, if index < features { OWN_DECAY } else { SHARED_DECAY });
    }
    changes[outputs].descend(&gradients[outputs], &[2.0 * rate; 2 * LANES], 0.0);
    for ((row, start), change) in network.rows.iter_mut().zip(&start.rows).zip(&*changes) {
        *row = *start;
        add(&mut row.0, &change.value, 1.0);
    }
    for &Link { feature, shared, times } in &layout.links {
        add(&mut network.rows[feature].0, &changes[features + shared].value, times);
    }
    network.outputs = start.outputs;
    add(&mut network.outputs, &changes[outputs].value, 1.0);
}

/// Backpropagation, for one sample.
#[inline(always)]
fn add_gradient(network: &Network, Sample { input, score }: &Sample, gradients: &mut [Row]) {
    let Pass { mut hidden, lead } = network.pass(input);
    (hidden[0], hidden[LANES]) = (0.0, 0.0);
    let error = (score_of(lead) - score) / BATCH as f32;
    add(&mut gradients[gradients.len() - 1], &from_fn(|unit| hidden[unit] * hidden[unit]), error);
    let of_unit: Row = from_fn(|unit| {
        if hidden[unit] < 1.0 { 2.0 * error * network.outputs[unit] * hidden[unit] } else { 0.0 }
    });
    for (side, error) in [(0, error), (1, -error)] {
        let mut row: Row = from_fn(|lane| of_unit[(lane + side * LANES) % (2 * LANES)]);
        (row[0], row[LANES]) = (error * input.phase, error * (1.0 - input.phase));
        for &feature in &input.features[side] {
            add(&mut gradients[usize::from(feature)], &row, 1.0);
        }
    }
}

impl Change {
    #[inline(always)]
    fn descend(&mut self, gradient: &Row, rates: &Row, decay: f32) {
        // Numbers that decay towards 0 for ever become too small for the processor to be quick with.
        const FLOOR: f32 = 1e-12;
        let Self { value, momentum, square } = self;
        *momentum = from_fn(|lane| 0.8 * momentum[lane] + 0.2 * gradient[lane] + FLOOR);
        *square = from_fn(|lane| 0.98 * square[lane] + 0.02 * gradient[lane].powi(2) + FLOOR);
        *value = from_fn(|lane| {
            let step = momentum[lane] / (square[lane].sqrt() + FAINT);
            value[lane] - rates[lane] * (step + decay * value[lane])
        });
    }
}
