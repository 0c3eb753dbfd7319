//! Advice as a table, and a distribution of scores as CSV.

use kernel::{Advice, Distribution, text};

/// A distribution of scores as CSV.
pub fn csv(distribution: &Distribution) -> csv::Result<Vec<u8>> {
    let method = if distribution.sampled.is_some() { "sampled" } else { "exact" };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["score", "games", "share", "method"])?;
    for row in &distribution.scores {
        let (score, share) = (row.points.to_string(), format!("{:e}", row.share));
        writer.write_record([&score, &row.games, &share, method])?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// The `most` best moves.
pub fn advice(advice: &Advice, most: usize) -> String {
    let decimals =
        if advice.moves.iter().all(|choice| choice.value.fract() == 0.0) { 0 } else { 2 };
    let rows = advice.moves.iter().take(most);
    let rows = rows.map(|choice| {
        let value = if advice.are_chances && text::is_tiny(choice.value) {
            "<0.01%".into()
        } else if advice.are_chances {
            format!("{:.2}%", choice.value * 100.0)
        } else {
            format!("{:.decimals$}", choice.value)
        };
        vec![choice.text.clone(), value, choice.note.clone()]
    });
    let mut proof = String::from(if advice.proven { "" } else { ", not proven" });
    if !advice.left_out.is_empty() {
        proof += &format!(", leaving out {}", advice.left_out.join(" and "));
    }
    format!("{}\n({}{proof})", text::columns("<><", &rows.collect::<Vec<_>>()), advice.meaning)
}
