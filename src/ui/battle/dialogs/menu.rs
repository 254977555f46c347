use super::log::PAGE;
use crate::{
    battle::{Action, Board},
    platform::preference,
    ui::{
        battle::table::{Dialog, Table},
        dom::{View, div, live},
        focus, install,
        route::{Desk, Route, Tab},
        theme,
        widgets::{Icon, choice, field, icon_button, text_input},
    },
};

const TILES: [Option<bool>; 3] = [None, Some(false), Some(true)];

pub fn view(table: Table, board: &Board) -> View {
    let item = |symbol, label| icon_button(symbol, label).tap(focus::finish_typing);
    let go = |symbol, label, route: Route| item(symbol, label).tap(move || route.go());
    let open = |symbol, label, dialog| item(symbol, label).tap(move || table.dialog.set(Some(dialog)));
    let game = table.game;
    let finish = if board.state.result.is_some() { "Result and next battle" } else { "Finish the battle" };
    let items = div("menu")
        .child(go(Icon::BACK, "Home", Route::Home))
        .child(go(Icon::BOOK, "Report", game.route(Tab::Report)))
        .child(open(Icon::LIST, "Log", Dialog::Log(PAGE, None)))
        .child(open(Icon::EDIT, "Add a note", Dialog::Note(None)))
        .child(go(Icon::ADD, "Reinforce or correct armies", game.route(Tab::Roster)))
        .child(open(Icon::DIE, "Set turn, generals, formations", Dialog::ByHand(None)))
        .child(go(Icon::EDIT, "Change the rules", game.route(Tab::ApplyRules)))
        .child(go(Icon::PRINT, "Print", game.route(Tab::Print)))
        .child(go(Icon::DOWNLOAD, "Back up this battle", Desk::Backup.of(&game.id())))
        .child(go(Icon::ARMY, finish, game.route(Tab::Finish)));
    let set_tiles = move |place: usize| {
        preference::set("tiles", &TILES[place].map(|compact| compact.to_string()).unwrap_or_default());
        table.sight.update(|sight| sight.compact = TILES[place]);
    };
    let tiles = TILES.iter().position(|tiles| *tiles == table.sight.get().compact);
    div("stack")
        .child(items)
        .child(field(
            "Name of the battle",
            text_input(&board.title, "change", Box::new(move |title| table.act(&Action::Retitle(title)))),
        ))
        .child(
            div("row fields")
                .child(choice("Tiles", &["Auto", "Large", "Compact"], tiles, Box::new(set_tiles)).class("grow"))
                .child(live(theme::switch)),
        )
        .child(install::wake_switch())
        .child(install::update_button())
}
