//! The person's edits.

use fastrand::Rng;
use reshelve::ports::Flavor;
use reshelve::tree::{Key, Kind, Node};

use crate::oracle::name;
use crate::stage::Stage;
use crate::story::{Edit, EditKind};
use crate::trees::{FOLDERS, PAGES, page};

/// Chooses by each item's own number, so that cutting other items from a story leaves the choice as it was.
pub fn choose<T>(rng: &mut Rng, items: impl IntoIterator<Item = T>, number: impl Fn(&T) -> u32) -> Option<T> {
    let salt = rng.u64(..);
    items.into_iter().min_by_key(|item| Rng::with_seed(salt ^ u64::from(number(item))).u64(..))
}

impl Stage {
    pub fn edit(&mut self, edit: Edit) {
        self.oracle.watch();
        self.app.clock.advance(if edit.saved { 3000 } else { 1 });
        if self.try_edit(edit).is_some() {
            self.unsaved_edits = self.app.browser.unsaved();
        }
        if edit.saved {
            self.save();
        }
    }

    fn try_edit(&mut self, Edit { kind, dice, .. }: Edit) -> Option<()> {
        let (rng, browser) = (&mut Rng::with_seed(dice), self.app.browser.clone());
        let tree = browser.tree();
        let pick = |rng: &mut Rng, suits: &dyn Fn(&Node) -> bool| {
            let nodes = tree.nodes().filter(|node| !tree.is_locked(node.key) && suits(node));
            choose(rng, nodes.map(|node| node.key), |key| key.0)
        };
        // Folders are few, and matter most.
        let folders_only = rng.u8(..3) == 0;
        let node = pick(rng, &|node| node.parent().is_some() && (node.is_folder() || !folders_only));
        let (folder, position) = (pick(rng, &Node::is_folder)?, rng.bool().then(|| rng.usize(..4)));
        let id = |key| browser.id_of_key(key);
        match kind {
            EditKind::Move => self.moves(node?, folder, position)?,
            EditKind::Reorder => self.moves(node?, tree.parent(node?)?, position)?,
            EditKind::MoveBack => {
                let node = pick(rng, &|node| self.oracle.taken_from(node.key).is_some())?;
                self.moves(node, self.oracle.taken_from(node)?, position)?;
            }
            EditKind::Invert => {
                let inner = pick(rng, &|node| node.is_folder() && tree.lineage(node.key).count() > 2)?;
                let outer = tree.parent(inner)?;
                self.moves(inner, tree.parent(outer)?, position)?;
                self.moves(outer, inner, None)?;
            }
            EditKind::Rename => {
                let title = if tree[node?].is_folder() { FOLDERS[rng.usize(..FOLDERS.len())] } else { "mine" };
                browser.person_renames(&id(node?)?, title).ok()?;
                self.log.say(|| format!("The person renames {} to {title}", name(&tree, node.unwrap())));
                self.oracle.person_edited(None);
            }
            EditKind::Add => {
                let (title, kind) = match rng.u8(..8) {
                    0..2 => (FOLDERS[rng.usize(..FOLDERS.len())].to_owned(), Kind::Folder),
                    2 => ("Chess".to_owned(), Kind::Folder),
                    3 if self.status.flavor == Flavor::Firefox => (String::new(), Kind::Separator),
                    _ => page(rng.usize(..PAGES)),
                };
                browser.person_adds(&id(folder)?, position, &title, kind).ok()?;
                self.log.say(|| format!("The person adds {title:?} to {} at {position:?}", name(&tree, folder)));
                self.oracle.person_edited(None);
            }
            EditKind::Delete => {
                browser.person_deletes(&id(node?)?).ok()?;
                self.log.say(|| format!("The person deletes {}", name(&tree, node.unwrap())));
                self.oracle.person_edited(None);
            }
            EditKind::EditUrl => {
                let url = format!("https://example.com/{}", rng.usize(..2 * PAGES));
                browser.person_edits_url(&id(node?)?, &url).ok()?;
                self.log.say(|| format!("The person points {} at {url}", name(&tree, node.unwrap())));
                self.oracle.person_edited(None);
            }
        }
        Some(())
    }

    fn moves(&mut self, node: Key, folder: Key, position: Option<usize>) -> Option<()> {
        let browser = &self.app.browser;
        browser.person_moves(&browser.id_of_key(node)?, &browser.id_of_key(folder)?, position).ok()?;
        self.log.say(|| {
            let tree = browser.tree();
            format!("The person moves {} to {} at {position:?}", name(&tree, node), name(&tree, folder))
        });
        self.oracle.person_edited(Some(node));
        Some(())
    }
}
