//! How the stores are made: one history, cut off in four different jobs so that each kind of record occurs.

use std::path::Path;

use reshelve::history::ResetOptions;
use reshelve::memory::Moment;
use reshelve::plan::Scope;
use reshelve::plan::recipe::Recipe;
use reshelve::run::{Arrival, Command, Export, RecipeCommand, RunChoices, State, UndoWhat, Verdict};
use reshelve::suggest::provider::{Preset, Provider};
use reshelve::tree;

use crate::support::{TestApp, ask};

pub struct Scene {
    pub name: &'static str,
    pub opens_as: State,
    job: fn(&TestApp),
    /// The worker dies as soon as the store holds such a record.
    until: &'static str,
}

pub const SCENES: [Scene; 4] = [
    Scene { name: "plan-waiting", opens_as: State::Planned, job: plan_and_add_provider, until: "secret/provider/" },
    Scene { name: "mid-planning", opens_as: State::Stopped, job: plan, until: "work/planned/" },
    Scene { name: "mid-recipe", opens_as: State::Running, job: |app| run_recipe(app, "Later"), until: "work/owed/" },
    Scene { name: "mid-redo", opens_as: State::Running, job: |app| app.perform(Command::Redo), until: "work/tasks/" },
];

const CINEMA: &str = r#"
id = "cinema"
name = "Cinema"
[folders]
"Films" = "Things to watch"
[[rules]]
word = "trailer"
folder = "Films"
"#;

pub fn write(folder: &Path) {
    std::fs::create_dir_all(folder).unwrap();
    for scene in &SCENES {
        let cut_off = |spared| {
            let app = history();
            app.fuse.arm(spared, Moment::After);
            (scene.job)(&app);
            app.store.records().keys().any(|name| name.starts_with(scene.until)).then_some(app)
        };
        crate::files::write(&(0..50).find_map(cut_off).expect(scene.until), &folder.join(scene.name));
    }
    let backup = ask!(history(), Command::Export { what: Export::Backup } => File).text;
    std::fs::write(folder.join("backup.json"), backup).unwrap();
}

pub fn scripted(app: TestApp) -> TestApp {
    app.suggesting(&["rye", "(3) bagels"], "Bread", 0.9)
        .suggesting(&["tent", "stove", "map"], "Outdoors/Camping", 0.85)
        .suggesting(&["scarf", "mittens"], "Gifts", 0.6)
}

fn history() -> TestApp {
    let app = scripted(TestApp::with(tree! {
        "Bread" => ["focaccia"],
        "Gifts" => [],
        "Other" => [
            "rye", "tent", "(3) bagels <https://www.youtube.com/watch?v=1>", "stove", "map", "scarf", "mittens", "riddle",
            "Inbox" => ["trailer"], "Later" => ["second trailer"], "kettle",
        ],
    }));
    app.set(|settings| (settings.threshold, settings.sessions_kept, settings.batch_size) = (0.75, 7, 2));
    app.set(|settings| settings.file_on_save = true);
    app.perform(Command::Recipe { action: RecipeCommand::Save { recipe: Recipe::read(CINEMA).unwrap() } });
    run_recipe(&app, "Inbox");
    app.organize();
    app.person_deletes("kettle");
    app.perform(Command::Reset { options: ResetOptions { keep_own_changes: false, bring_back_deleted: true } });
    app.undo_last();
    app.decide(&["mittens"], Verdict::Reject);
    let session = app.status().undo_session.unwrap();
    app.perform(Command::Undo { what: UndoWhat::Bookmark { session, key: app.key("rye") } });
    app
}

fn run_recipe(app: &TestApp, source: &str) {
    let sources = Scope::Folders { folders: vec![app.folder(source).base] };
    let destination = tree::Target { new: vec![format!("{source} cinema")], ..app.folder("Toolbar") };
    let choices =
        RunChoices { recipe: Some("cinema".into()), sources, destination: Some(destination), ..RunChoices::default() };
    app.perform(Command::Recipe { action: RecipeCommand::Run { choices } });
}

fn plan(app: &TestApp) {
    app.perform(Command::Organize { plan_first: true, again: true });
}

fn plan_and_add_provider(app: &TestApp) {
    plan(app);
    let (id, parent) = (app.browser.id_of("riddle"), app.browser.id_of("Other"));
    let bookmark = Arrival { id, parent, title: "riddle".into(), url: "https://example.com/riddle".into(), age: 5.0 };
    app.perform(Command::Created { bookmark });
    let provider = Provider { model: "small".into(), ..Provider::new(Preset::LlamaCpp) };
    app.perform(Command::SaveProvider { provider: Some(provider), key: Some("not-a-real-key".into()) });
}
