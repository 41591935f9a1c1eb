//! The plan that waits: drawing it up, editing it, and applying it.

use serde::{Deserialize, Serialize};

use super::app::App;
use super::filer::{Filer, Filing};
use super::job::Run;
use super::queue::Proposed;
use super::stored::Stored;
use super::writing::Work;
use super::{JobKind, PlanView, words};
use crate::history::{SessionId, SessionKind, Step};
use crate::plan::draft::{Edit, Item, Plan, Problem, Status};
use crate::plan::{Decision, Proposal, scope};
use crate::tree::{Key, Target};
use crate::{Error, Result};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    pub plan: Plan,
    /// The title of the run that made it.
    pub title: Option<String>,
    /// The session in which a part of it was applied.
    pub session: Option<SessionId>,
}

impl App {
    /// Makes a finished run's proposals the plan, along with what already waits in review, and says what came of it.
    pub fn draw_up_plan(&mut self, run: &Run) -> String {
        let Stored { planned, queue, history, mirror, draft, .. } = &mut self.stored;
        let mut items: Vec<Item> = planned.values().filter_map(Item::proposed).collect();
        let standing = queue.standing(history, mirror.tree());
        items.extend(standing.queued().filter(|it| !planned.contains_key(&it.node.key)).filter_map(|it| {
            let (new_title, confidence) = (it.new_title.map(str::to_owned), it.confidence);
            Some(Item { new_title, confidence, apply: false, ..Item::new(it.node, it.target?) })
        }));
        drop(standing);
        if items.is_empty() {
            self.queue_planned(run.step);
            return "There is nothing to move, so there is no plan.".to_owned();
        }
        let sure = items.iter().filter(|item| item.apply).count();
        let text = format!(
            "The plan is ready, with {} ticked of {}. Nothing has moved.",
            words::count(sure),
            words::plural(items.len(), "bookmark")
        );
        draft.set(Some(Draft { plan: Plan { items }, title: Some(run.title.clone()), session: None }));
        text
    }

    pub fn draft(&self) -> Result<&Draft> {
        self.stored.draft.as_ref().ok_or_else(|| Error::Refused("There is no plan. Make one with Plan first.".into()))
    }

    pub fn waiting_plan(&self) -> Result<Option<PlanView>> {
        self.stored.draft.as_ref().map(|draft| self.plan_view(&draft.plan, Vec::new())).transpose()
    }

    fn plan_view(&self, plan: &Plan, problems: Vec<Problem>) -> Result<PlanView> {
        let tree = self.stored.mirror.tree();
        let home = self.place(&Target::existing(self.home()?));
        let mut outline = plan.outline(tree);
        for folder in &mut outline.folders {
            folder.items.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        }
        Ok(PlanView { outline, home, pending: plan.pending(tree, &[]).len(), problems })
    }

    /// Where new top-level folders go.
    pub fn home(&self) -> Result<Key> {
        let homes = scope::homes(self.stored.mirror.tree(), self.stored.settings.destination);
        homes.first().copied().ok_or_else(|| Error::Refused("This browser has no folder that can be changed.".into()))
    }

    pub async fn edit_plan(&mut self, edit: Edit) -> Result<Option<PlanView>> {
        self.draft()?;
        self.require_no_writing()?;
        if let Some(draft) = self.stored.draft.edit() {
            draft.plan.edit(self.stored.mirror.tree(), edit)?;
        }
        self.commit().await?;
        self.waiting_plan()
    }

    pub async fn read_plan(&mut self, text: &str, keep: bool) -> Result<PlanView> {
        if keep {
            self.catch_up().await?;
            self.require_no_job()?;
            self.refresh().await?;
        }
        let previous = self.stored.draft.as_ref().map(|draft| &draft.plan);
        let parsed = Plan::from_markdown(text, self.stored.mirror.tree(), self.home()?, previous);
        let view = self.plan_view(&parsed.plan, parsed.problems)?;
        if keep && view.problems.is_empty() {
            if parsed.plan.items.is_empty() && previous.is_none() {
                return Err(Error::Input("This file lists no bookmarks, so it is not a plan.".into()));
            }
            self.stored.draft.edit().get_or_insert_default().plan = parsed.plan;
            self.touch();
            self.commit().await?;
        }
        Ok(view)
    }

    pub async fn apply_plan(&mut self, within: &[Target]) -> Result<()> {
        self.catch_up().await?;
        self.require_no_job()?;
        self.refresh().await?;
        let draft = self.draft()?;
        let items: Vec<Item> = draft.plan.pending(self.stored.mirror.tree(), within).into_iter().cloned().collect();
        if items.is_empty() {
            return Err(Error::Refused("Nothing ticked is left to apply there.".into()));
        }
        let title = draft.title.as_ref().map_or("Imported plan".to_owned(), |title| format!("{title}, by plan"));
        let top = self.stored.history.standing().next().map(|(id, _)| id);
        let step = self.stored.history.next_step(draft.session.filter(|&session| top == Some(session)));
        self.begin(step, SessionKind::Filing, &title);
        self.stored.draft.edit().iter_mut().for_each(|draft| draft.session = Some(step.session));

        let mut filer = Filer::new(step);
        let threshold = self.run_threshold();
        let Stored { mirror, queue, planned, .. } = &mut self.stored;
        for Item { key, from, title, target, new_title, confidence, .. } in items {
            let folder = filer
                .file(&Filing { key, from, title: &title, target: &target, new_title: new_title.as_deref() }, mirror);
            let earlier = planned.get(&key).filter(|earlier| earlier.target.as_ref() == Some(&target)).cloned();
            let earlier = earlier.unwrap_or_else(|| Proposal::skipped(&mirror.tree()[key], "as your plan said"));
            let proposal =
                Proposal { decision: Decision::Auto, target: Some(target), new_title, confidence, ..earlier };
            queue.add(Proposed { step, proposal, folder, threshold });
        }
        self.start_writing(Work { kind: JobKind::Apply, step: Some(step), tasks: filer.tasks, left: filer.left }).await
    }

    /// Once nothing ticked is left, the plan closes and its unticked items go to review. Gives how many did.
    pub fn close_plan_if_done(&mut self, step: Step) -> usize {
        let Stored { mirror, planned, draft, .. } = &mut self.stored;
        let tree = mirror.tree();
        if draft.as_ref().is_none_or(|draft| !draft.plan.pending(tree, &[]).is_empty()) {
            return 0;
        }
        let items = draft.edit().take().into_iter().flat_map(|draft| draft.plan.items);
        let unticked: Vec<Item> = items.filter(|item| item.status(tree) == Status::LeftOut).collect();
        let earlier = planned.take();
        for Item { key, target, new_title, confidence, .. } in &unticked {
            let earlier = earlier.get(key).filter(|earlier| earlier.target.as_ref() == Some(target)).cloned();
            let earlier = earlier.unwrap_or_else(|| Proposal::skipped(&tree[*key], "left unticked in your plan"));
            let (target, new_title) = (Some(target.clone()), new_title.clone());
            planned.insert(
                *key,
                Proposal { decision: Decision::Review, target, new_title, confidence: *confidence, ..earlier },
            );
        }
        earlier
            .into_values()
            .filter(|it| it.target.is_none())
            .for_each(|proposal| planned.insert(proposal.key, proposal));
        self.queue_planned(step);
        unticked.len()
    }

    pub fn discard_plan(&mut self) {
        self.stored.draft.set(None);
        self.stored.recipes.started.set(None);
        self.stored.planned.take();
        self.stored.notes.edit().outcome.take_if(|(notice, _)| notice.job == JobKind::Plan);
    }

    fn queue_planned(&mut self, step: Step) {
        for proposal in self.stored.planned.take().into_values() {
            self.stored.queue.add(Proposed { step, proposal, folder: None, threshold: self.run_threshold() });
        }
    }
}
