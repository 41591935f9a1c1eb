//! Weighs a model's answer against the ranker's suggestion.

use super::outline::{self, Outline};
use super::{Answer, Certainty, Provider, names, prompt};
use crate::suggest::{Advice, Brief, Suggestion};
use crate::tree::Target;

/// A title this short, or none, makes a toolbar item a deliberate icon.
const ICON_TITLE_CHARS: usize = 2;

impl Certainty {
    /// The confidence of a folder that only the model speaks for. It is below the lowest threshold, 0.5.
    fn alone(self) -> f32 {
        match self {
            Self::Low => 0.2,
            Self::Medium => 0.35,
            Self::High => 0.45,
        }
    }

    /// What the model's agreement multiplies the ranker's odds by. It is modest because the model saw the shortlist.
    fn weight(self) -> f32 {
        match self {
            Self::Low => 1.0,
            Self::Medium => 3.0,
            Self::High => 6.0,
        }
    }
}

pub fn merge(provider: &Provider, brief: &Brief, outline: &Outline, ranked: Suggestion, answer: &Answer) -> Suggestion {
    let Some(bookmark) = brief.tree.get(ranked.key) else { return ranked };
    let may_retitle = provider.rewrite_titles && bookmark.title.trim().chars().count() > ICON_TITLE_CHARS;
    let title = answer.title.as_deref().and_then(names::new_title).filter(|new| may_retitle && *new != bookmark.title);
    let title = title.or(ranked.title.clone());

    let target = outline.resolve(brief, ranked.key, &answer.folder, &prompt::shortlist(brief, &ranked));
    match target.and_then(|target| decide(brief, &ranked, target, answer.certainty, &provider.model_name())) {
        Some((advice, reason)) => Suggestion { advice, reason, title, ..ranked },
        None => Suggestion { title, ..ranked },
    }
}

/// The advice and its reason, or `None` if the ranker's stand.
fn decide(
    brief: &Brief,
    ranked: &Suggestion,
    target: Target,
    certainty: Certainty,
    model: &str,
) -> Option<(Advice, String)> {
    if let Advice::Move { target: advised, confidence } = &ranked.advice
        && outline::is_same(brief, advised, &target)
    {
        let advice = Advice::Move { target: advised.clone(), confidence: combine(*confidence, certainty) };
        return Some((advice, format!("{}, and {model} agrees", ranked.reason)));
    }
    if certainty == Certainty::Low && ranked.advice != Advice::Skip {
        return None;
    }
    let is_filed = !brief.is_loose(ranked.key);
    let is_here = brief.tree.parent(ranked.key) == Some(target.base);
    if !target.is_new() && (is_here || is_filed && brief.tree.is_within(ranked.key, target.base)) {
        return Some((Advice::Stay, format!("{model} would leave it where it is")));
    }
    if ranked.advice == Advice::Stay && certainty != Certainty::High {
        return None;
    }
    // Having weighed its candidates, the ranker would leave this bookmark, so they lend the model no support.
    let supports = !target.is_new() && ranked.advice != Advice::Stay;
    let (support, reason) = match ranked.candidates.iter().find(|candidate| supports && candidate.folder == target.base)
    {
        Some(candidate) => (candidate.confidence, format!("chosen by {model} from the likeliest folders")),
        None => (0.0, format!("suggested by {model} alone")),
    };
    Some((Advice::Move { target, confidence: combine(support, certainty) }, reason))
}

/// `support` is the ranker's confidence in the model's folder.
fn combine(support: f32, certainty: Certainty) -> f32 {
    let weighted = support * certainty.weight();
    (weighted / (weighted + 1.0 - support)).max(certainty.alone()).min(1.0)
}
