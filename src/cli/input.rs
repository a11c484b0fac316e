//! Standard input as lines, however the script that feeds it was saved.

use std::{
    io::{self, BufRead, BufReader, Read},
    sync::mpsc,
    thread,
};

use encoding_rs_io::DecodeReaderBytes;

use crate::{signals, store};

const LONGEST_LINE: u64 = 1 << 16;

/// Each line, then nothing at the end of input or at a signal to stop.
pub fn lines() -> io::Result<mpsc::Receiver<Option<String>>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    let on_signal = sender.clone();
    signals::on_stop(move || drop(on_signal.send(None)))?;
    thread::spawn(move || {
        let mut input = decoded(io::stdin().lock());
        while let Some(text) = next_line(&mut input) {
            if text
                .split('\r')
                .any(|line| sender.send(Some(line.into())).is_err())
            {
                return;
            }
        }
        let _ = sender.send(None);
    });
    Ok(receiver)
}

/// Only UTF-16 goes through a decoder, which would keep a keyboard waiting for more bytes.
fn decoded(mut input: impl BufRead + 'static) -> Box<dyn BufRead> {
    match input.fill_buf() {
        Ok([0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => {
            Box::new(BufReader::new(DecodeReaderBytes::new(input)))
        }
        _ => Box::new(input),
    }
}

fn next_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let read = input
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&read| read > 0)?;
    if read as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        // The rest of an endless line must not be taken for more answers.
        let _ = input.skip_until(b'\n');
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    Some(store::decode(line.strip_suffix(b"\r").unwrap_or(line)).replace('\u{feff}', ""))
}
