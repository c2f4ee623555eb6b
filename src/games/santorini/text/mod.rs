//! Santorini in a terminal.

mod draw;
mod read;
mod tell;

use super::action::Action;
use super::event::Event;
use super::state::Santorini;
use crate::games::Text;
use crate::games::text::{COLUMNS, Misread, Scene, wrap};

impl Text for Santorini {
    const HELP: &'static str = "\
Win by moving one of your two workers UP onto level 3. If you cannot move and
build, you lose.

Each turn, move a worker to one of the eight squares around it, at most one
level up and any number down. That worker then builds next to itself: a block,
or on level 3 a dome, which closes the square. Nobody moves or builds where a
worker or a dome is. A god gives its owner a power, shown beside the board.

  choose pan            take a god, or `choose none`
  place b2              put a worker on the board; `place b2 d4` puts both
  move b2 c3            move the worker on B2 to C3
  build c4              build on C4
  move b2 c3 build c4   a whole turn on one line; `b2 c3 c4` is the same
  skip                  pass over a god's second move or second build
  dome c4               Atlas: build a dome at any level
  walk a1 d4            Hermes: end the walk with his workers on A1 and D4
  move b2 c3 d4         Artemis: move twice";

    fn draw(scene: &Scene<Self>) -> String {
        draw::board(scene)
    }

    fn prompt(scene: &Scene<Self>) -> String {
        tell::prompt(scene)
    }

    fn narrate(scene: &Scene<Self>, event: &Event) -> String {
        wrap(&tell::narrate(scene.reader, event), COLUMNS, "")
    }

    fn label(scene: &Scene<Self>, action: Action) -> (String, String) {
        (tell::words(action), tell::remark(&game(scene), action))
    }

    fn read(scene: &Scene<Self>, line: &str) -> Result<Vec<Action>, Misread> {
        read::actions(game(scene), line)
    }
}

fn game(scene: &Scene<Santorini>) -> Santorini {
    Santorini::from_view(scene.setup.seats, scene.view)
}
