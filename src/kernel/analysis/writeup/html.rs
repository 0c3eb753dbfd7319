//! A write-up as one page of HTML. It has no script, and loads nothing.

use html_escape::encode_text as escaped;

use super::parts::{Listing, Part, Writeup};
use crate::{RuleSet, text};

/// Every such page has this line, so that no other file is taken for one and overwritten.
pub const SIGNATURE: &str = r#"<meta name="generator" content="houserules">"#;

impl Writeup {
    /// The page. `arguments` are those of the command that repeats the findings.
    pub fn html(&self, title: &str, arguments: &[String]) -> String {
        let (title, style, version) =
            (escaped(title), include_str!("style.css"), env!("CARGO_PKG_VERSION"));
        let sentences = text::joined(self.sentences.iter().map(|it| paragraph(it)), "\n");
        let [mut changes, mut plots, mut tables, mut scripts] = <[String; 4]>::default();
        for part in &self.parts {
            match part {
                Part::Changes(sets) => {
                    changes += &rules_that_differ(sets);
                    scripts.extend(sets.iter().flat_map(RuleSet::scripts).map(|(file, script)| {
                        format!("<p>{}</p><pre>{}</pre>", escaped(&file), escaped(&script))
                    }));
                }
                Part::Histogram(histogram) => plots += &histogram.plot().html(),
                Part::Plot(plot) => plots += &plot.html(),
                Part::Tables { note, tables: own } => {
                    tables.extend((!note.is_empty()).then(|| paragraph(note)));
                    tables.extend(own.iter().map(table));
                }
            }
        }
        let words = ["houserules"].into_iter().chain(arguments.iter().map(String::as_str));
        let command = escaped(&shell_words::join(words)).into_owned();
        let page = format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{SIGNATURE}
<title>{title}</title>
<style>
{style}</style>
<h1>{title}</h1>
<section class="finding">{sentences}</section>
{changes}
<section class="plots">{plots}</section>
<section class="tables"><h2>The figures</h2>{tables}</section>
<footer><h2>To repeat this</h2><pre>{command}</pre>{scripts}<p>Made with houserules {version}.</p></footer>
</html>
"#
        );
        text::printable(&page.replace('\t', "    ")).into_owned()
    }
}

/// Whatever is between backticks is a name.
fn paragraph(words: &str) -> String {
    let pieces = words.split('`').enumerate().map(|(index, piece)| match index % 2 {
        0 => escaped(piece).into_owned(),
        _ => format!("<code>{}</code>", escaped(piece)),
    });
    format!("<p>{}</p>", text::joined(pieces, ""))
}

/// Each difference, with the text of the rule that it is about.
fn rules_that_differ([before, after]: &[RuleSet; 2]) -> String {
    let mut list = String::new();
    for line in before.differences(after) {
        let name =
            line.trim_start_matches(['+', '-', ' ']).split([',', ':']).next().unwrap_or_default();
        let set = if line.starts_with('-') { before } else { after };
        list += &format!("<dt>{}</dt><dd>", escaped(&line));
        let mut rules = set.entries().map(|(rule, _)| rule);
        if let Some(rule) = rules.find(|rule| rule.about.id == name || rule.as_added() == name) {
            list.extend(rule.about.text.lines().map(paragraph));
        } else if let Ok((_, parameter, _)) = set.parameter(name) {
            list += &paragraph(&parameter.text);
        }
        list += "</dd>\n";
    }
    let list = if list.is_empty() {
        paragraph("The rules are the same.")
    } else {
        format!("<dl>{list}</dl>")
    };
    format!("<section><h2>The rules that differ</h2>{list}</section>")
}

fn table(listing: &Listing) -> String {
    let row = |cells: &[String], is_heading: bool| {
        let cells = cells.iter().enumerate().map(|(column, cell)| {
            let tag = if is_heading || column == 0 { "th" } else { "td" };
            let align = listing.align.chars().nth(column).or(listing.align.chars().last());
            let class = if align == Some('>') { " class=\"number\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escaped(cell))
        });
        format!("<tr>{}</tr>\n", text::joined(cells, ""))
    };
    let head = String::from_iter(listing.headings.iter().map(|cells| row(cells, true)));
    let body = String::from_iter(listing.rows.iter().map(|cells| row(cells, false)));
    format!("<div><table><thead>{head}</thead><tbody>{body}</tbody></table></div>\n")
}
