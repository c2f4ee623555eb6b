//! Waits for a game's analysis, and lists its mistakes.

use std::time::Duration;

use super::replies::Purpose;
use super::screen::Screen;
use super::{Telnet, names};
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
            show(summary, out);
            return self.links.show_replay(table, out);
        } else if is_first {
            out.say("The game is being analysed. That takes a few seconds.");
        }
        self.awaited_analysis = Some(table);
        out.set_timer(ASK_AGAIN_AFTER);
    }
}

fn show(summary: &AnalysisSummary, out: &mut Out) {
    let name = |seat: usize| summary.names.get(seat)?.as_ref().map(names::display);
    out.say(match summary.mistakes.is_empty() {
        true => "The analysis found no clear mistake.",
        false => "The worst moves, with the chance of winning that each gave away:",
    });
    for mistake in &summary.mistakes {
        out.narrate(format!(
            "Move {}, {}, {:.0}%: {}. Better: {}.",
            mistake.seq + 1,
            name(mistake.seat.index()).unwrap_or_default(),
            (100.0 * mistake.loss).round(),
            mistake.played_text,
            mistake.better_text,
        ));
    }
    let luck = summary.luck.iter().enumerate();
    let luck = luck.filter_map(|(seat, luck)| {
        Some(format!("{} {:+.0}%", name(seat)?, (100.0 * luck).round()))
    });
    let luck = Vec::from_iter(luck).join(", ");
    if !luck.is_empty() {
        out.say(format!("What luck added to each player's chance: {luck}."));
    }
}
