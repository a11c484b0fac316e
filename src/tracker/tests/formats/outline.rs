//! Comparing two RON documents as text, so that the types which read them have no say in it.
//! `ron::Value` would not do: it forgets which variant of an enum it has read.

use std::{fs, mem, path::Path, str::Chars};

/// A value, with its field's name or its key if it has one.
#[derive(Default, PartialEq)]
struct Node {
    key: Option<String>,
    /// A literal, or the name before a bracket.
    head: String,
    children: Vec<Node>,
}

/// Reads up to the closing bracket.
fn nodes(text: &mut Chars) -> Vec<Node> {
    let mut siblings = Vec::new();
    let mut node = Node::default();
    let mut is_quoted = false;
    while let Some(mark) = text.next() {
        match mark {
            '"' => {
                is_quoted = !is_quoted;
                node.head.push(mark);
            }
            _ if is_quoted => node.head.push(mark),
            // A raw string, in which a quotation mark ends nothing.
            '#' if text.as_str().starts_with('"') => node
                .head
                .extend(text.by_ref().take_while(|&mark| mark != '#')),
            '(' | '[' | '{' => {
                node.head.push(mark);
                node.children = nodes(text);
            }
            ')' | ']' | '}' => break,
            ':' => node.key = Some(mem::take(&mut node.head)),
            ',' => siblings.push(mem::take(&mut node)),
            ' ' | '\n' | '\r' => {}
            _ => node.head.push(mark),
        }
    }
    if node != Node::default() {
        siblings.push(node);
    }
    siblings
}

/// The way to the first thing in `old` that `new` lacks. `new` may have more fields, but no more
/// items in a list.
fn first_loss(old: &[Node], new: &[Node]) -> Option<String> {
    let is_list = old.iter().chain(new).any(|node| node.key.is_none());
    if is_list && old.len() != new.len() {
        return Some(format!("{} items became {}", old.len(), new.len()));
    }
    old.iter().enumerate().find_map(|(index, was)| {
        let now = match was.key {
            Some(_) => new.iter().find(|node| node.key == was.key),
            None => new.get(index),
        };
        let loss = match now {
            None => "it is gone".to_owned(),
            Some(now) if now.head != was.head => format!("{} became {}", was.head, now.head),
            Some(now) => first_loss(&was.children, &now.children)?,
        };
        let place = was.key.clone().unwrap_or_else(|| index.to_string());
        Some(format!("{place} > {loss}"))
    })
}

fn loss(old: &str, new: &str) -> Option<String> {
    first_loss(&nodes(&mut old.chars()), &nodes(&mut new.chars()))
}

/// Everything that the file says, `now` must say too.
#[track_caller]
pub fn assert_survives(file: &Path, now: &str) {
    let name = file.display();
    let old = fs::read_to_string(file).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(loss(&old, now), None, "{name}");
}

#[test]
fn a_new_field_is_no_loss_and_any_other_change_is() {
    let old = r#"(events: [Hit(0, "a, b"), Fell], round: 2)"#;
    let grown = r#"(round: 2, rain: true, events: [Hit(0, "a, b"), Fell,])"#;
    assert_eq!(loss(old, grown), None);
    for (from, to, found) in [
        (", round: 2", "", "0 > round > it is gone"),
        (", Fell", "", "0 > events > 2 items became 1"),
        ("Hit", "Miss", "0 > events > 0 > Hit( became Miss("),
        ("a, b", "a,b", r#"0 > events > 0 > 1 > "a, b" became "a,b""#),
    ] {
        assert_eq!(loss(old, &old.replace(from, to)).unwrap(), found);
    }
}
