//! The store's writer alone, in moves a second that are synced to disk. An argument sets the larger
//! number of games.

use std::time::Instant;

use parlor::internals::WriterLoad;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FEW_GAMES: usize = 1_000;
const MANY_GAMES: usize = 200_000;
/// About a game of Santorini, and one of Catan.
const MOVES_PER_GAME: [u64; 2] = [60, 400];
/// The journal is filled first, so that every round pays for trimming it.
const JOURNAL_ROWS_PER_GAME: usize = 100;
const WARM_UP_MOVES_PER_GAME: usize = 10;
const MOVES_PER_ROUND: usize = 300_000;
const ROUNDS: usize = 10;

fn main() -> std::io::Result<()> {
    let many = std::env::args().find_map(|argument| argument.parse().ok());
    for moves_per_game in MOVES_PER_GAME {
        let sizes = [FEW_GAMES, many.unwrap_or(MANY_GAMES)];
        actix::System::new().block_on(compare(sizes, moves_per_game))?;
    }
    Ok(())
}

async fn compare(sizes: [usize; 2], moves_per_game: u64) -> std::io::Result<()> {
    // Not in the system's temporary folder, which may be in memory, where a sync costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut loads = Vec::new();
    for (index, games) in sizes.into_iter().enumerate() {
        let file = folder.path().join(format!("{index}.db"));
        let load = WriterLoad::start(&file, moves_per_game);
        // Games that began together would all be folded together.
        for _ in 0..JOURNAL_ROWS_PER_GAME {
            load.add_games(games.div_ceil(JOURNAL_ROWS_PER_GAME)).await;
            load.play(games).await;
        }
        load.play(MOVES_PER_ROUND.max(games * WARM_UP_MOVES_PER_GAME))
            .await;
        loads.push((games, load, Vec::new()));
    }
    for _ in 0..ROUNDS {
        for (_, load, rates) in &mut loads {
            let began = Instant::now();
            load.play(MOVES_PER_ROUND).await;
            rates.push(MOVES_PER_ROUND as f64 / began.elapsed().as_secs_f64());
        }
    }
    for (games, _, mut rates) in loads {
        rates.sort_by(f64::total_cmp);
        let median = rates[(ROUNDS - 1) / 2].midpoint(rates[ROUNDS / 2]);
        let (lowest, highest) = (rates[0], rates[ROUNDS - 1]);
        println!(
            "{games} games of {moves_per_game} moves: {median:.0} moves a second ({lowest:.0} to {highest:.0})"
        );
    }
    Ok(())
}
