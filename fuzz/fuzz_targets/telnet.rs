#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| parlor::internals::fuzzing::telnet(input));
