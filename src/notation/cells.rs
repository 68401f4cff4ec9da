//! The cells of one line of a table, whichever separator it uses.

/// A line's cells, trimmed and unquoted. Empty cells are kept, since they hold a column's place.
///
/// One kind of separator counts on a line, so that `40;1,000,000` has two cells.
pub fn split(line: &str) -> Vec<&str> {
    let cells = split_plainly(line);
    match filled(&cells)[..] {
        // A whole line that was pasted into one cell of a spreadsheet.
        [only] if only != line => split_plainly(only),
        _ => cells,
    }
}

pub fn filled<'a>(cells: &[&'a str]) -> Vec<&'a str> {
    cells.iter().copied().filter(|cell| !cell.is_empty()).collect()
}

/// A spreadsheet's `#N/A` or `#REF!`.
pub fn is_cell_error(cell: &str) -> bool {
    let is_shouted = cell.len() > 4 && !cell.bytes().any(|byte| byte.is_ascii_lowercase());
    cell == "#N/A"
        || cell == "#NV"
        || (cell.starts_with('#') && cell.ends_with(['!', '?']) && is_shouted)
}

/// The character between a line's cells.
pub fn separator(line: &str) -> char {
    let outside: String = outside_quotes(line).map(|(_, character)| character).collect();
    let after_first = outside.trim_start_matches(|c| c != ' ' && c != ',').trim_start();
    let starts_with_words = line
        .trim_start_matches('"')
        .starts_with(|c: char| c.is_ascii_alphabetic() || !c.is_ascii());
    let comma = after_first.starts_with(',') || (starts_with_words && outside.contains(','));
    [';', '\t'].into_iter().find(|&c| outside.contains(c)).unwrap_or(if comma { ',' } else { ' ' })
}

/// The same, but a line that fills a single cell is not split again.
pub fn split_plainly(line: &str) -> Vec<&str> {
    let separator = separator(line);
    let ends = outside_quotes(line).filter(|&(_, c)| c == separator).map(|(at, _)| at);
    let mut start = 0;
    let mut cells = Vec::new();
    for end in ends.chain([line.len()]) {
        let cell = unquote(&line[start..end]);
        if separator != ' ' || !cell.is_empty() {
            cells.push(cell);
        }
        start = end + 1;
    }
    cells
}

fn outside_quotes(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut quoted = false;
    line.char_indices().filter(move |&(_, character)| {
        quoted ^= character == '"';
        !quoted
    })
}

/// Spreadsheets keep long numbers exact as text, written `="123"` or `'123`.
fn unquote(cell: &str) -> &str {
    let cell = cell.trim_matches([' ', '\t', ',']);
    let quoted = cell.strip_prefix('=').unwrap_or(cell).strip_prefix('"');
    let inner = quoted.and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell).trim();
    inner.strip_prefix('\'').map_or(inner, |rest| rest.strip_suffix('\'').unwrap_or(rest))
}
