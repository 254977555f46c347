//! Which screen is showing, kept in the address's fragment.

use leptos::prelude::window;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// No fragment: resumes the battle that was open.
    Launch,
    Home,
    /// A screen of the saved battle with this id.
    Battle(String, Tab),
    /// A screen outside any battle. Some take the id of what they show.
    Desk(Desk, String),
    /// A fragment that someone shared.
    Link(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Table,
    Reference,
    Share,
    Print,
    Roster,
    ApplyRules,
    Report,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Desk {
    Import,
    Samples,
    NewBattle,
    Armies,
    Army,
    ShareArmy,
    PrintArmy,
    RulesList,
    /// Takes a house ruleset's id or a built-in one's key.
    Reference,
    EditRules,
    ShareRules,
    Backup,
    About,
}

const TABS: [(Tab, &str); 8] = [
    (Tab::Table, "battle"),
    (Tab::Reference, "battle-rules"),
    (Tab::Share, "share"),
    (Tab::Print, "print"),
    (Tab::Roster, "roster"),
    (Tab::ApplyRules, "apply-rules"),
    (Tab::Report, "report"),
    (Tab::Finish, "finish"),
];

const DESKS: [(Desk, &str); 13] = [
    (Desk::Import, "import"),
    (Desk::Samples, "samples"),
    (Desk::NewBattle, "new"),
    (Desk::Armies, "armies"),
    (Desk::Army, "army"),
    (Desk::ShareArmy, "share-army"),
    (Desk::PrintArmy, "print-army"),
    (Desk::RulesList, "rules"),
    (Desk::Reference, "reference"),
    (Desk::EditRules, "edit-rules"),
    (Desk::ShareRules, "share-rules"),
    (Desk::Backup, "backup"),
    (Desk::About, "about"),
];

impl Desk {
    pub fn route(self) -> Route {
        self.of("")
    }

    pub fn of(self, id: &str) -> Route {
        Route::Desk(self, id.into())
    }
}

impl Tab {
    pub fn of(self, battle: &str) -> Route {
        Route::Battle(battle.into(), self)
    }
}

impl Route {
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let Some(path) = hash.strip_prefix("#/") else {
            return hash
                .get(1..)
                .filter(|fragment| !fragment.is_empty())
                .map_or(Self::Launch, |fragment| Self::Link(fragment.into()));
        };
        let (screen, id) = path.split_once('/').unwrap_or((path, ""));
        let tab = TABS.iter().find(|tab| tab.1 == screen).map(|tab| tab.0.of(id));
        tab.or_else(|| DESKS.iter().find(|desk| desk.1 == screen).map(|desk| desk.0.of(id))).unwrap_or(Self::Home)
    }

    pub fn hash(&self) -> String {
        let (screen, id) = match self {
            Self::Launch => return "#".into(),
            Self::Home => return "#/".into(),
            Self::Link(fragment) => return format!("#{fragment}"),
            Self::Battle(id, tab) => (TABS[*tab as usize].1, id),
            Self::Desk(desk, id) => (DESKS[*desk as usize].1, id),
        };
        format!("#/{screen}{}{id}", if id.is_empty() { "" } else { "/" })
    }

    pub fn go(&self) {
        _ = window().location().set_hash(&self.hash());
    }

    /// Goes there, and leaves the present screen out of the browser's history.
    pub fn replace(&self) {
        _ = window().location().replace(&self.hash());
    }
}
