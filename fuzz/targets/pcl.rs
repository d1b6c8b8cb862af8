#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| provgen::fuzz::pcl(text));
