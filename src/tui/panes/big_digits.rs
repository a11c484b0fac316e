//! Numbers that can be read from across a table.

/// Three pixels across and five down, for each digit.
const FONT: [[&str; 5]; 10] = [
    ["###", "# #", "# #", "# #", "###"],
    [" # ", "## ", " # ", " # ", "###"],
    ["###", "  #", "###", "#  ", "###"],
    ["###", "  #", " ##", "  #", "###"],
    ["# #", "# #", "###", "  #", "  #"],
    ["###", "#  ", "###", "  #", "###"],
    ["###", "#  ", "###", "# #", "###"],
    ["###", "  #", "  #", "  #", "  #"],
    ["###", "# #", "###", "# #", "###"],
    ["###", "# #", "###", "  #", "###"],
];

/// In three lines of half blocks; or, given five lines or more, in whole blocks at twice the size.
pub fn lines(number: u32, height: u16) -> Vec<String> {
    let digits: Vec<usize> = number
        .to_string()
        .bytes()
        .map(|digit| usize::from(digit - b'0'))
        .collect();
    let row = |y: usize| {
        digits
            .iter()
            .map(|&digit| FONT[digit].get(y).copied().unwrap_or("   "))
            .collect::<Vec<_>>()
            .join(" ")
    };
    if height >= 5 {
        return (0..5)
            .map(|y| row(y).replace(' ', "  ").replace('#', "██"))
            .collect();
    }
    let block = |pixels| match pixels {
        ('#', '#') => '█',
        ('#', _) => '▀',
        (_, '#') => '▄',
        _ => ' ',
    };
    (0..3)
        .map(|y| {
            row(2 * y)
                .chars()
                .zip(row(2 * y + 1).chars())
                .map(block)
                .collect()
        })
        .collect()
}
