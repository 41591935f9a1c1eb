//! Cuts a failing story down to what makes it fail.

use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};

use crate::oracle::Counts;
use crate::stage::{Log, Stage};
use crate::story::{Action, Story};

pub fn attempt(story: &Story) -> Result<Counts, String> {
    play(story, Log::default())
}

fn play(story: &Story, log: Log) -> Result<Counts, String> {
    // The telling holds the message, and shrinking would print it hundreds of times.
    let hook = take_hook();
    set_hook(Box::new(|_| ()));
    let outcome = catch_unwind(AssertUnwindSafe(|| Stage::play(story, log)));
    set_hook(hook);
    outcome.map_err(|panic| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast_ref::<&str>().copied().unwrap_or_default().to_owned(),
    })
}

pub fn shortest_telling(mut story: Story) -> String {
    while let Some(shorter) = cuts(&story).into_iter().find(|shorter| attempt(shorter).is_err()) {
        story = shorter;
    }
    let log = Log::kept();
    let verdict = play(&story, log.clone()).expect_err("a story always plays the same way");
    format!("{}\nBROKEN: {verdict}\n", log.text())
}

/// The story less one action, one trouble, one edit or one node.
fn cuts(story: &Story) -> Vec<Story> {
    let mut cuts = Vec::new();
    let mut cut = |change: &dyn Fn(&mut Story)| {
        cuts.push(story.clone());
        change(cuts.last_mut().unwrap());
    };
    for index in (0..story.actions.len()).rev() {
        cut(&|story| drop(story.actions.remove(index)));
    }
    for (index, action) in story.actions.iter().enumerate() {
        for simpler in simpler(action) {
            cut(&|story| story.actions[index] = simpler.clone());
        }
    }
    for node in story.tree.nodes().filter(|node| node.parent().is_some()) {
        cut(&|story| story.tree.remove(node.key));
    }
    cuts
}

fn simpler(action: &Action) -> Vec<Action> {
    match action {
        Action::Job { ask, unseen, troubles } => {
            let job = |unseen, troubles| Action::Job { ask: *ask, unseen, troubles };
            let mut jobs: Vec<_> = less_one(troubles).map(|troubles| job(unseen.clone(), troubles)).collect();
            jobs.extend(less_one(unseen).map(|unseen| job(unseen, troubles.clone())));
            for (index, trouble) in troubles.iter().enumerate() {
                for edits in less_one(&trouble.edits) {
                    let mut troubles = troubles.clone();
                    troubles[index].edits = edits;
                    jobs.push(job(unseen.clone(), troubles));
                }
            }
            jobs
        }
        _ => Vec::new(),
    }
}

fn less_one<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).map(|index| [&items[..index], &items[index + 1..]].concat())
}
