//! Text stays text, and output can be cut short.

use std::{fs, io::Read};

use crate::home::Home;

const HOSTILE: &str = "../../\u{1b}[2J\u{9b}31m\u{202e}*a*|[b](c) <i>#/..\\x";

#[test]
fn no_name_or_note_disturbs_an_export_or_leaves_the_data_folder() {
    let home = Home::new();
    home.ok(&["new", HOSTILE]);
    let lines = format!(
        "add dog to {HOSTILE}\nedit dog name {HOSTILE}\nnote {HOSTILE}\nkeep 2J\ncopy {HOSTILE}\nexport markdown\nexport text\nstatus\n"
    );
    let said = home.fed(&["play", "2J"], &lines);
    assert!(!said.contains("\n! "), "{said}");
    let exports = fs::read_dir(home.path("data/exports"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    for text in exports.chain([
        said,
        home.ok(&["list"]),
        home.error(&["status", &format!("x{HOSTILE}")]),
    ]) {
        assert!(
            text.contains("2J") && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{text}"
        );
    }
    let markdown = fs::read_dir(home.path("data/exports"))
        .unwrap()
        .map(|file| file.unwrap().path());
    let markdown = markdown
        .filter(|path| path.extension().unwrap() == "md")
        .flat_map(fs::read_to_string)
        .collect::<String>();
    assert!(
        markdown.contains(r"\*a\*")
            && !["*a*", "[b]", " <i>"]
                .iter()
                .any(|raw| markdown.contains(raw)),
        "{markdown}"
    );
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 1);
    assert_eq!(fs::read_dir(home.path("data/roster")).unwrap().count(), 1);
}

#[test]
fn a_script_means_the_same_however_it_was_saved() {
    let clean = "fatigue Máelis 7\nnote Zoë\nstatus\n";
    let said = |bytes: &[u8]| {
        Home::new()
            .run(&["play", "ambush", "--seed", "1"], bytes)
            .stdout
    };
    let expected = said(clean.as_bytes());
    assert!(String::from_utf8_lossy(&expected).contains("Zoë"));
    for variant in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.chars().map(|letter| letter as u8).collect(),
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        "\u{feff}  FATIGUE\t“MA\u{301}ELIS”\u{a0} 7 \nNote Zoe\u{308}\nSTATUS".into(),
    ] {
        assert_eq!(
            String::from_utf8_lossy(&said(&variant)),
            String::from_utf8_lossy(&expected)
        );
    }
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    for arguments in [
        &["table", "injury"][..],
        &["completions", "bash"],
        &["log", "toll"],
        &["play", "toll"],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = home.command(arguments).stdout(writer).spawn().unwrap();
        let mut complaint = String::new();
        drop(child.stdin.take());
        child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut complaint)
            .unwrap();
        assert!(
            child.wait().unwrap().success() && complaint.is_empty(),
            "{arguments:?}: {complaint}"
        );
    }
}
