//! `--report` writes a page that stands alone.

use rstest::rstest;

use crate::support::{ALL_EVEN, Desk, assert_holds};

#[rstest]
#[case::dice("compare yacht --set yacht.points=60 --games 10", "yacht.points: 50 → 60")]
#[case::bowling("solve no-tap --average 180", "The expected score is")]
#[case::mancala("solve kalah --vary board.pits=2,3 --vary board.stones=1,2", "board.pits 3")]
#[case::chess("playtest gardner --without promotion --games 4 --level 0", "- promotion")]
fn a_report_has_its_findings_a_plot_and_its_command(
    #[case] arguments: &str,
    #[case] finding: &str,
) {
    let desk = Desk::new();
    assert_eq!(desk.run(&format!("{arguments} --report a.html"), "").status, 0);
    let page = desk.read("a.html");
    assert_holds(&page, finding);
    assert_holds(&page, "<svg");
    assert_holds(page.replace('\'', ""), &format!("<pre>houserules {arguments}</pre>"));
    assert!(["<script", "src=", "href=", "url(", "NaN", "inf"].iter().all(|it| !page.contains(it)));
}

#[rstest]
fn names_and_rule_texts_stay_text() {
    let set = "version = 1\nname = \"<b>ours\"\nextends = \"yacht\"\nadd = [\"all_even.rhai\"]";
    let script = ALL_EVEN.replace("Every die", "<script>Every `</code><b>die`");
    let desk = Desk::new().with("ours.toml", set).with("all_even.rhai", script);
    desk.run("compare yacht ours.toml --games 4 --report a.html", "");
    let page = desk.read("a.html");
    assert_holds(&page, "&lt;script&gt;Every");
    assert!(!page.contains("<b>") && !page.contains("<script"), "{page}");
}

#[rstest]
fn a_report_replaces_only_a_report() {
    let desk = Desk::new().with("mine.html", "<p>mine");
    let statuses = ["a.html", "a.html", "mine.html", "no/a.html"]
        .map(|file| desk.run(&format!("solve tenpin --report {file}"), "").status);
    assert_eq!((statuses, &*desk.read("mine.html")), ([0, 0, 2, 2], "<p>mine"));
}
