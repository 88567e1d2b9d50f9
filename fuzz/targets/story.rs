#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| last_harvest_fuzz::story(bytes));
