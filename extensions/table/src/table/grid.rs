//! Text → grid. The CSV reader parts the cells, and the Markdown reader takes their markup off.

use csv::StringRecord;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use rollwright_core::reading::{normalize, trim};

pub(super) const BULLET: &str = "• ";

pub(super) struct Grid {
    /// Lines, with a tab between their cells. A heading ends in a colon, and a row that a bar closed
    /// ends in a tab.
    pub text: String,
    /// What parted the lines of a table that was typed on one.
    pub separator: Option<&'static str>,
}

pub(super) fn read(text: &str) -> Grid {
    let mut text = with_tabs_for_bars(&trim(text).replace("\r\n", "\n"));
    let (sign, joint) = if text.contains([';', '؛']) { (';', "; ") } else { (',', ", ") };
    let separator = (!text.contains('\n')).then_some(joint);
    if !text.contains(['\n', '\t']) {
        // The comma of `2,500` parts nothing.
        let digits = |at| {
            text[..at].ends_with(char::is_numeric)
                && text[at..].chars().nth(1).is_some_and(char::is_numeric)
        };
        let parts = |at, c| normalize(c) == sign && (sign == ';' || !digits(at));
        text = text.char_indices().map(|(at, c)| if parts(at, c) { '\n' } else { c }).collect();
    }
    let records = records(&text);
    let is_rule = |cell: &str| cell.len() > 1 && cell.chars().all(|c| "-:=".contains(c));
    let cells = |record: &Vec<String>| {
        record
            .iter()
            .map(|cell| plain(cell))
            .filter(|cell| !matches!(&**cell, "" | ">") && !is_rule(cell))
            .collect()
    };
    let mut rows: Vec<Vec<_>> = records.iter().map(cells).collect();
    put_numbers_first(&mut rows);
    let line = |(index, cells): (usize, &Vec<String>)| {
        let line = cells.join("\t");
        let is_underlined =
            records.get(index + 1).is_some_and(|next| next.iter().any(|cell| is_rule(trim(cell))));
        match line.split_once([' ', '\t']) {
            Some((mark, rest)) if mark.chars().all(|c| c == '#') && cells.len() == 1 => {
                format!("{rest}:")
            }
            Some(("-" | "*" | "•", rest)) => format!("{BULLET}{rest}"),
            Some((">", rest)) => rest.to_owned(),
            _ if is_underlined && line.starts_with(char::is_alphabetic) => line + ":",
            _ if records[index].last().is_some_and(String::is_empty) && cells.len() > 1 => {
                line + "\t"
            }
            _ => line,
        }
    };
    Grid { text: rows.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"), separator }
}

fn records(text: &str) -> Vec<Vec<String>> {
    let parts_numbers = |delimiter: &char| {
        let pairs = text.lines().filter_map(|line| line.split_once(*delimiter));
        2 * pairs.filter(|(first, rest)| is_numbers(first) || is_numbers(rest)).count()
            >= text.lines().count().max(3)
    };
    let delimiter = [';', ','].into_iter().find(parts_numbers).filter(|_| !text.contains('\t'));
    // Between tabs, a spreadsheet quotes only a cell of several lines. Other quotes are speech.
    let opens_cell = |line: &str| line.contains("\t\"") && line.matches('"').count() % 2 == 1;
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or('\t') as u8);
    reader.quoting(delimiter.is_some() || text.lines().any(opens_cell));
    // The reader would skip an empty line.
    let text = text.replace("\n\n", "\n \n");
    let mut reader = reader.from_reader(text.as_bytes());
    // The reader's own iterator gives each record as much memory as the widest before it.
    let (mut records, mut record) = (Vec::new(), StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        records.push(record.iter().map(str::to_owned).collect());
    }
    records
}

/// Turns `Goblins | 1-3` round, if more lines have numbers there than at their start.
fn put_numbers_first(rows: &mut [Vec<String>]) {
    let places: Vec<_> =
        rows.iter().filter_map(|row| row.iter().position(|cell| is_numbers(cell))).collect();
    let Some(&place @ 1..) = places.last() else { return };
    let numbered = rows
        .iter()
        .filter(|row| row.first().is_some_and(|cell| cell.starts_with(char::is_numeric)));
    if places.iter().filter(|other| **other == place).count() > numbered.count().max(1) {
        let halves = rows.iter_mut().flat_map(|row| row.chunks_exact_mut(place + 1));
        halves.filter(|half| is_numbers(&half[place])).for_each(|half| half.rotate_right(1));
    }
}

fn is_numbers(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// The bar of `{orcs|goblins}`, `[[page|name]]` or `\|` is text.
fn with_tabs_for_bars(text: &str) -> String {
    let (mut result, mut depth) = (String::new(), 0_usize);
    for c in text.chars() {
        let c = if matches!(c, '\r' | '\u{85}' | '\u{2028}') { '\n' } else { c };
        match c {
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            '\n' => depth = 0,
            _ => {}
        }
        result.push(if c == '|' && depth == 0 && !result.ends_with('\\') { '\t' } else { c });
    }
    result
}

fn plain(cell: &str) -> String {
    let cell = trim(cell).split_whitespace().collect::<Vec<_>>().join(" ");
    if !cell.contains(['*', '_', '`', '[', '<', '&', '\\']) {
        return cell;
    }
    // As a heading, it is read for inline markup alone.
    let (markdown, mut text, has_html) = (format!("# {cell}"), String::new(), cell.contains("</"));
    for (event, place) in Parser::new_ext(&markdown, Options::ENABLE_WIKILINKS).into_offset_iter() {
        let is_times = markdown[..place.start].ends_with(char::is_numeric);
        match event {
            Event::InlineHtml(tag) if tag.starts_with("<br") => text.push(' '),
            // A tag that nothing closes is a blank to fill in, such as `<name>`.
            Event::InlineHtml(tag) if !has_html => text += &tag,
            Event::Text(words) => text += &words,
            Event::Code(code) => text += code.trim_start_matches("dice:").trim(),
            // The stars of `d6*10 and d4*5` multiply.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_times => {
                text.push('*')
            }
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
