//! The little arithmetic that ranking needs.

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

pub fn logit(chance: f32) -> f32 {
    ((chance + 0.002) / (1.002 - chance.min(1.0))).ln()
}

/// The chance of each row of features, in a model that is linear in them.
pub fn softmax<const N: usize>(rows: &[[f32; N]], weights: &[f32; N]) -> Vec<f32> {
    let mut scores: Vec<f32> = rows.iter().map(|row| dot(row, weights)).collect();
    let peak = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - peak).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
    scores
}

/// The `count` items with the highest values, highest first. Of equal ones the lesser item comes first.
pub fn highest<T: Ord>(items: impl Iterator<Item = (T, f32)>, count: usize) -> Vec<(T, f32)> {
    let order = |a: &(T, f32), b: &(T, f32)| b.1.total_cmp(&a.1).then_with(|| a.0.cmp(&b.0));
    let mut best: Vec<(T, f32)> = Vec::with_capacity(count + 1);
    for item in items {
        if best.len() < count || best.last().is_some_and(|last| order(&item, last).is_lt()) {
            best.insert(best.partition_point(|other| order(other, &item).is_lt()), item);
            best.truncate(count);
        }
    }
    best
}

/// The item with the highest value.
pub fn best<T: Ord>(items: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    highest(items, 1).pop()
}

/// A positive definite matrix, factored to solve equations with.
pub struct Cholesky {
    lower: Vec<f32>,
    size: usize,
}

impl Cholesky {
    /// Factors a square matrix with `ridge` added to its diagonal. Only the lower triangle is read.
    pub fn new(mut lower: Vec<f32>, ridge: f32) -> Cholesky {
        let size = lower.len().isqrt();
        for row in 0..size {
            for column in 0..=row {
                let known = dot(&lower[row * size..][..column], &lower[column * size..][..column]);
                let rest = lower[row * size + column] - known;
                lower[row * size + column] =
                    if row == column { (rest + ridge).max(1e-9).sqrt() } else { rest / lower[column * size + column] };
            }
        }
        Cholesky { lower, size }
    }

    pub fn solve(&self, mut values: Vec<f32>) -> Vec<f32> {
        let Cholesky { lower, size } = self;
        for row in 0..*size {
            values[row] = (values[row] - dot(&lower[row * size..][..row], &values)) / lower[row * size + row];
        }
        for row in (0..*size).rev() {
            let known: f32 = (row + 1..*size).map(|later| lower[later * size + row] * values[later]).sum();
            values[row] = (values[row] - known) / lower[row * size + row];
        }
        values
    }
}
