import type { Sentences } from "../protocol/sentences";
import { isolate } from "../protocol/table";
import type { ErrorReason, HostRequest, Limited, LimitedAtTable } from "../protocol/types";
import { describeDuration } from "../util/duration";
import { joinWithAnd, plural } from "../util/text";

/** For requests that the page never sends, unless it is older or newer than the server. */
const NOT_UNDERSTOOD = "The server did not understand this page. Reload it and try again.";

const LIMITED: Record<Limited, string> = {
  connections: "connections",
  tables: "tables",
  http_requests: "requests",
  new_players: "new players",
  links: "codes for other devices",
  new_tables: "new tables",
  slow_tables: "new slow games",
  new_tournaments: "new tournaments",
  available_bots: "available bots",
  hints: "hints",
  analyses: "games waiting for analysis",
  chat_lines: "lines of chat",
  game_mebibytes: "MiB of game histories",
  buffered_kibibytes: "KiB of unread data",
};

const LIMITED_AT_TABLE: Record<LimitedAtTable, string> = {
  undos: "moves taken back by one player",
  pauses: "pauses",
  bans: "bans",
  seats_given: "seats given away",
};

const HOST_REQUESTS: Record<HostRequest, string> = {
  start: "start the game",
  add_bot: "add a bot",
  remove: "free a seat",
  abort: "call the game off",
  stand_in: "let a bot stand in at this table",
  configure: "change the table’s settings",
  pause: "pause the game",
  give_seat: "give a seat away",
  ban: "ban somebody",
};

/** The protocol counts seats from 0, and people count them from 1. */
function seatName(seat: number): string {
  return `seat ${seat + 1}`;
}

export const SERVER_ERRORS: Sentences<ErrorReason> = {
  not_utf8: NOT_UNDERSTOOD,
  not_an_object: NOT_UNDERSTOOD,
  too_deep: NOT_UNDERSTOOD,
  malformed_json: NOT_UNDERSTOOD,
  missing_type: NOT_UNDERSTOOD,
  unknown_type: NOT_UNDERSTOOD,
  invalid_query: NOT_UNDERSTOOD,
  no_such_route: NOT_UNDERSTOOD,
  hello_first: NOT_UNDERSTOOD,
  game_needed: NOT_UNDERSTOOD,
  action_needed: NOT_UNDERSTOOD,
  empty_actions: NOT_UNDERSTOOD,
  invalid_action: NOT_UNDERSTOOD,
  must_come_last: NOT_UNDERSTOOD,
  seat_or_player_needed: NOT_UNDERSTOOD,

  // An id that was mistyped in the address also causes this one.
  invalid_field: "The server did not understand this. Check the address, or reload the page.",
  invalid_options: "The game cannot be played with these options.",
  bad_cursor: "The rest of this list cannot be shown. Reload the page.",
  unknown_game: "This server does not have that game.",
  seats_out_of_range: ({ title, min, max }) =>
    `${title} is for ${min === max ? min : `${min} to ${max}`} players.`,
  clock_out_of_range: ({ min, max }) =>
    `The clock must allow ${describeDuration(min * 1000)} to ${describeDuration(max * 1000)} a turn.`,
  pace_out_of_range: ({ min, max }) =>
    `Bots can wait ${min / 1000} to ${max / 1000} seconds for each move.`,
  blank_name: "A name needs at least one visible character.",
  blank_chat: "A message needs at least one visible character.",
  name_needed: "Type a name first.",
  future_seq: "This page is out of step with the game. Reload it.",
  no_such_seat: ({ seats }) => `This table has only ${plural(seats, "seat")}.`,
  seat_empty: ({ seat }) => `Nobody sits in ${seatName(seat)}.`,
  wrong_game: ({ title }) => `This table is not for ${title}.`,
  classic_off: "This server does not accept classic clients.",
  not_a_handshake: "A proxy between you and the server blocks the connection.",
  cannot_ban: "Only another person can be banned, not a bot or the host.",

  unknown_token: "The server no longer knows you. Reload the page.",
  admin_off: "Administration is turned off on this server.",
  admin_token_needed: "Only the server’s operator may do this.",
  unknown_link_code:
    "That code does not work. It may be mistyped, used already, replaced by a newer one, or over ten minutes old.",

  join_code_needed: "This server is for members only. Type its join code.",
  wrong_join_code: "That is not the join code. Check it, or ask whoever invited you.",
  members_only: "This server is for members only. Reload the page.",
  banned: "The host has banned you from this table.",
  table_locked: "The host has locked this table, so nobody new can come in.",
  had_another_seat: ({ name, seat }) =>
    `${isolate(name)} has had ${seatName(seat)} in this game, and can get only that seat.`,
  host_cannot_take_seat: "As the host you cannot take a seat that was another person’s.",

  unknown_table: "There is no such table. It may have been cleared away.",
  unknown_record: "No finished game has this address.",

  all_seats_taken: "All seats are taken. You can watch.",
  seat_taken: ({ seat, free }) =>
    `Somebody has taken ${seatName(seat)}, but ${seatName(free)} is free.`,
  seat_given_away: ({ name }) => `The host gave your seat to ${name}. You can watch.`,
  too_late_to_join: "The game has started without you. You can watch.",
  spectator_limit: ({ limit }) => `This table has room for only ${plural(limit, "spectator")}.`,

  host_only: ({ request }) => `Only the host may ${HOST_REQUESTS[request]}.`,
  owner_only: "Only the table’s owner may do that, and they may come back.",
  already_seated: ({ seat }) => `You have ${seatName(seat)}, and only the host may take another.`,
  no_seat: "You have no seat at this table.",
  not_your_seat: ({ own }) => `That seat is not yours. You have ${seatName(own)}.`,
  seat_held_elsewhere: "Your seat is open in another window. Reload this page to play here.",
  no_seat_to_give_up: "You do not have that seat in this window.",
  not_at_table: "You are no longer at this table. Reload the page to chat.",
  not_a_player: "Only the players and the host may do that.",

  not_your_turn: ({ names }) => `The game is waiting for ${joinWithAnd(names.map(isolate))}.`,
  already_acted: "The game has moved on. Look at the board and try again.",
  undone_since: "A move was taken back. Look at the board and try again.",

  not_started: "The game has not started yet.",
  already_started: "The game has already started.",
  not_over: "The game is not over yet.",
  already_over: "The game is over.",
  too_few_players: ({ needed }) =>
    `The game needs ${needed} players. Invite a friend or add a bot.`,
  others_seated: "A game with other people in it cannot be called off. You can resign.",
  waiting_for_rematch: ({ names }) =>
    `The rematch is waiting for ${joinWithAnd(names.map(isolate))}.`,
  has_clock: "This table has a clock, which moves for a player whose time runs out.",
  already_played_by_bot: "A bot already plays that seat.",
  still_playing: "That player is here, and the game is not waiting for them.",
  too_early_for_stand_in: ({ wait_ms }) =>
    `A bot may stand in for that player in ${plural(Math.ceil(wait_ms / 1000), "second")}.`,
  queued_elsewhere: "You are now looking for a game in another window.",
  rated_game: ({ request }) => `Nobody may ${HOST_REQUESTS[request]} in a rated game.`,
  paused: ({ name }) => `${isolate(name)} has paused the game.`,
  no_hints_at_table: "Hints are only for unrated games against the built-in bots.",
  no_rematch_in_tournament: "A game of a tournament has no rematch.",
  hints_off: "This server gives no hints.",
  no_analysis: "This kind of game has no analysis.",
  too_long_to_analyse: "This game is too long to analyse.",
  analysis_limit: "Other games from your network are being analysed. Try again in a moment.",
  undo_off: "Moves cannot be taken back at this table.",
  undo_after_seat_given: "That cannot be taken back, because a seat has changed hands since.",
  nothing_to_undo: "You have no move to take back.",
  undo_after_chance: "That cannot be taken back, because a die was rolled or a card was drawn.",
  undo_after_secret: "That cannot be taken back, because something hidden was shown.",
  undo_after_other: ({ name }) =>
    `That cannot be taken back, because ${isolate(name)} has played since.`,
  undo_after_timeout: "That cannot be taken back, because the clock has run out since.",
  seat_in_use: ({ seat }) => `Somebody sits in ${seatName(seat)}. Free that seat first.`,
  played_by_person: ({ seat }) => `A person plays ${seatName(seat)}, so it cannot be given away.`,
  not_watching: "That person is no longer watching this table.",
  player_has_no_seat: "That person has no seat to free. Only a ban sends a watcher away.",
  table_limit: ({ of, limit }) =>
    `This table has reached its limit of ${LIMITED_AT_TABLE[of]}, which is ${limit}.`,

  level_or_player_needed: NOT_UNDERSTOOD,
  max_tables_out_of_range: NOT_UNDERSTOOD,
  bot_unavailable: "That program is no longer available.",
  bot_busy: ({ name }) => `${isolate(name)} is at as many tables as it takes. Try again later.`,
  bot_seated: ({ name }) => `${isolate(name)} has a seat at this table already.`,

  unknown_tournament: "There is no such tournament. Check the link for a typing mistake.",
  rounds_out_of_range: ({ max }) => `A tournament has from 1 to ${max} rounds.`,
  entrant_limit: ({ limit }) => `This tournament is full, with ${plural(limit, "entrant")}.`,
  organiser_only: "Only the tournament’s organiser may do that.",
  tournament_started: "The tournament has started, so nobody more can enter.",
  tournament_over: "The tournament is over.",
  too_few_entrants: ({ needed }) =>
    `The tournament needs ${plural(needed, "entrant")}. Invite somebody or add a bot.`,
  tournament_limit: ({ limit }) =>
    `You organise ${plural(limit, "tournament")} already. Finish one, or call one off.`,
  subscription_limit: NOT_UNDERSTOOD,

  message_too_large: "That is too long to send.",
  name_too_long: ({ limit, length }) =>
    `A name may have ${limit} characters, and this one has ${length}.`,
  chat_too_long: ({ limit, length }) =>
    `A message may have ${limit} characters, and this one has ${length}.`,

  connection_table_limit: ({ limit }) =>
    `You can be at only ${plural(limit, "table")} at once. Leave one first.`,
  address_limit: ({ of, limit }) =>
    `Your network has reached its limit of ${LIMITED[of]}, which is ${limit}. Close one first.`,
  address_rate: ({ of }) => `Too many ${LIMITED[of]} came from your network. Wait a moment.`,
  chat_rate: "You are writing too fast. Wait a moment.",
  slow_table_limit: ({ limit }) =>
    `You have set up ${plural(limit, "slow game")} already. Finish one, or call one off.`,
  player_rate: ({ of }) => `You have asked for too many ${LIMITED[of]}. Wait a minute.`,
  too_many_guesses: ({ wait_ms }) =>
    `Too many wrong codes were tried. Try again in ${describeDuration(wait_ms)}.`,

  server_limit: ({ of }) => `The server has no room for more ${LIMITED[of]}. Try again later.`,
  out_of_files: "The server is full. Try again later.",
  stopping: "The server is stopping. Try again in a moment.",
  table_unreachable: "The table cannot be reached just now. Try again in a moment.",
  database_unavailable: "The server cannot use its database just now. Try again in a moment.",
  database_failing: "The server cannot save games. Tell its operator.",
  nats_failing: "The server cannot reach its other machines. Tell its operator.",
  broken_game: "This game is kept, but cannot be opened. Tell the server’s operator.",
  broken_replay: "This game cannot be replayed. Tell the server’s operator.",
  interrupted: "The server could not finish that. Try again.",
  connection_closed: "The connection has closed.",
  idle: "The connection was closed because it was not used.",
};
