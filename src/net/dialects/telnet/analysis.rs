//! Waits for a game's analysis, and lists its mistakes.

use std::time::Duration;

use super::games::Games;
use super::replies::Purpose;
use super::screen::Screen;
use super::{Telnet, names};
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::protocol::analysis::AnalysisSummary;
use crate::protocol::request::AtTable;
use crate::protocol::{Request, TableId};

const ASK_AGAIN_AFTER: Duration = Duration::from_millis(500);

impl Telnet {
    pub(super) fn ask_for_analysis(&mut self, table: TableId, out: &mut Out) {
        self.awaited_analysis = None;
        let request = Request::Analysis(AtTable { table });
        self.request_for(Purpose::Analysis(table, true), request, out);
    }

    pub(super) fn ask_again_for_analysis(&mut self, out: &mut Out) {
        if let Some(table) = self.awaited_analysis.take() {
            let request = Request::Analysis(AtTable { table });
            self.request_for(Purpose::Analysis(table, false), request, out);
        }
    }

    pub(super) fn on_analysis(
        &mut self,
        purpose: Purpose,
        summary: Option<&AnalysisSummary>,
        out: &mut Out,
    ) {
        let Purpose::Analysis(table, is_first) = purpose else {
            return;
        };
        if let Some(summary) = summary {
            show(summary, &self.games, out);
            return self.links.show_replay(table, out);
        } else if is_first {
            out.say(message!(out, "analysis-wait"));
        }
        self.awaited_analysis = Some(table);
        out.set_timer(ASK_AGAIN_AFTER);
    }
}

fn show(summary: &AnalysisSummary, games: &Games, out: &mut Out) {
    let language = out.language();
    let name = |seat: usize| Some(names::display(summary.names.get(seat)?.as_ref()?, language));
    // The summary has its moves in English, and does not name its game.
    let mut texts = games.iter().map(|game| game.text());
    let text = texts.find(|text| {
        summary
            .mistakes
            .iter()
            .all(|mistake| text.has_actions(&mistake.played))
    });
    let typed = |english: &str| match text.and_then(|text| text.move_vocabulary()) {
        Some(words) => words.translate(english, language),
        None => english.to_owned(),
    };
    out.say(match summary.mistakes.is_empty() {
        true => message!(out, "analysis-clean"),
        false => message!(out, "analysis-heading"),
    });
    for mistake in &summary.mistakes {
        out.narrate(message!(
            out,
            "analysis-mistake",
            number = mistake.seq + 1,
            name = name(mistake.seat.index()).unwrap_or_default(),
            loss = format!("{:.0}", (100.0 * mistake.loss).round()),
            played = typed(&mistake.played_text),
            better = typed(&mistake.better_text)
        ));
    }
    let luck = summary.luck.iter().enumerate();
    let luck = luck.filter_map(|(seat, luck)| {
        Some(format!("{} {:+.0}%", name(seat)?, (100.0 * luck).round()))
    });
    let luck = Vec::from_iter(luck).join(", ");
    if !luck.is_empty() {
        out.say(message!(out, "analysis-luck", luck));
    }
}
