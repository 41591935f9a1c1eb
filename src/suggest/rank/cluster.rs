//! Average-linkage clustering.

/// Joins groups, most alike first, while the mean likeness between their members is at least `least`.
///
/// Takes each item's likeness to each. Follows chains of nearest neighbours, which takes quadratic time.
pub fn groups(mut likeness: Vec<Vec<f32>>, least: f32) -> Vec<Vec<usize>> {
    let mut members: Vec<Vec<usize>> = (0..likeness.len()).map(|item| vec![item]).collect();
    let mut open: Vec<usize> = (0..likeness.len()).collect();
    let mut chain = Vec::new();
    while let Some(&tip) = chain.last().or(open.first()) {
        let previous = chain.len().checked_sub(2).map(|at| chain[at]);
        // The previous link wins ties, so that the chain cannot run in a circle.
        let others = previous.into_iter().chain(open.iter().copied()).filter(|&other| other != tip);
        let nearest =
            others.reduce(|best, other| if likeness[tip][other] > likeness[tip][best] { other } else { best });
        match nearest.filter(|&nearest| likeness[tip][nearest] >= least) {
            None => {
                open.retain(|&group| group != tip);
                chain.clear();
            }
            Some(nearest) if Some(nearest) == previous => {
                chain.truncate(chain.len() - 2);
                open.retain(|&group| group != tip);
                let share = members[tip].len() as f32 / (members[tip].len() + members[nearest].len()) as f32;
                for &other in &open {
                    let mean = share * likeness[tip][other] + (1.0 - share) * likeness[nearest][other];
                    (likeness[nearest][other], likeness[other][nearest]) = (mean, mean);
                }
                let joined = std::mem::take(&mut members[tip]);
                members[nearest].extend(joined);
            }
            Some(nearest) if chain.is_empty() => chain.extend([tip, nearest]),
            Some(nearest) => chain.push(nearest),
        }
    }
    members.retain(|group| !group.is_empty());
    members
}

/// Clusters some of the items afresh, at their mean likeness less `slack`. Gives the groups, and that likeness.
pub fn divide(likeness: &[Vec<f32>], members: &[usize], slack: f32) -> (Vec<Vec<usize>>, f32) {
    let among: Vec<Vec<f32>> = members.iter().map(|&a| members.iter().map(|&b| likeness[a][b]).collect()).collect();
    let sum: f32 = among.iter().enumerate().flat_map(|(row, line)| &line[..row]).sum();
    let least = sum / (members.len() * members.len().saturating_sub(1) / 2).max(1) as f32 - slack;
    let parts = groups(among, least).into_iter().map(|part| part.into_iter().map(|at| members[at]).collect());
    (parts.collect(), least)
}

/// Makes a matrix exactly symmetric, as [`groups`] needs. Sums taken in another order differ in their last digit.
pub fn mirror(matrix: &mut [Vec<f32>]) {
    for row in 1..matrix.len() {
        let (above, rest) = matrix.split_at_mut(row);
        above.iter_mut().zip(&rest[0]).for_each(|(line, value)| line[row] = *value);
    }
}
