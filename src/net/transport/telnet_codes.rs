//! Telnet's commands and options, from RFC 854, 856 to 858, 860, 1073 and 1184.

pub const IAC: u8 = 255;
pub const DONT: u8 = 254;
pub const DO: u8 = 253;
pub const WONT: u8 = 252;
pub const WILL: u8 = 251;
pub const SUBNEGOTIATION: u8 = 250;
pub const ERASE_LINE: u8 = 248;
pub const ERASE_CHARACTER: u8 = 247;
pub const ARE_YOU_THERE: u8 = 246;
pub const ABORT_OUTPUT: u8 = 245;
pub const INTERRUPT: u8 = 244;
pub const BREAK: u8 = 243;
pub const SUBNEGOTIATION_END: u8 = 240;
pub const ABORT: u8 = 238;
pub const SUSPEND: u8 = 237;
/// No lower byte is a command.
pub const END_OF_FILE: u8 = 236;

pub const BINARY: u8 = 0;
pub const ECHO: u8 = 1;
pub const SUPPRESS_GO_AHEAD: u8 = 3;
pub const TIMING_MARK: u8 = 6;
pub const WINDOW_SIZE: u8 = 31;
