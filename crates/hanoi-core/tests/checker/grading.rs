//! Rows of JSON Lines.

use hanoi_core::{CheckOptions, Grader, Puzzle};
use serde_json::{Value, json};

fn grader() -> Grader {
    Grader::new(Puzzle::builder(), CheckOptions::new())
}

fn grade(row: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&grader().grade_row(row).unwrap()).unwrap()
}

#[test]
fn other_fields_come_back_as_they_were_written() {
    let row = r#"{"z": 123456789012345678901234567890, "answer": "A->C", "a\n": {"x": 1.10}, "disks": 1, "report": 0}"#;
    let graded = grader().grade_row(row).unwrap();
    assert!(graded.starts_with(r#"{"z":123456789012345678901234567890,"a\n":{"x": 1.10},"disks":1,"report":{"verdict":"solved""#));
}

#[test]
fn fields_are_read_as_tables_of_data_hold_them() {
    let rows = [
        r#"{"disks": "2", "pegs": 3.0, "rules": null, "answer": "A\u2192B\r\nA \ud83e\udc52 C\nB\t\u2192 C \ud83d"}"#,
        r#"{"start": [[2, 1], [], []], "goal": [[], [], [2, 1]], "answer": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]}"#,
        r#"{"disks": 2, "start": 1, "goal": 3, "first_peg": 1, "answer": [[1, 2], [1, 3], [2, 3]]}"#,
        r#"{"disks": 2, "answer": ["A -> B", "A -> C", "B -> C"]}"#,
        r#"{"start": "CB", "answer": [[1, 2]]}"#,
    ];
    for row in rows {
        assert_eq!(grade(row)["report"]["verdict"], "solved", "{row}");
    }
}

#[test]
fn a_bad_row_gets_an_error_that_names_the_cause() {
    let rows: [(&[u8], &str); 9] = [
        (b"[1]", "not a JSON object"),
        (b"{\"disks\": 3", "EOF"),
        (b"{} {}", "trailing"),
        (b"{\"id\": \"\xff\"}", "UTF-8"),
        (br#"{"disks": 3}"#, "no `answer`"),
        (br#"{"disks": 3, "answer": 7}"#, "text or a list"),
        (br#"{"disks": -3, "answer": ""}"#, "disks"),
        (br#"{"disks": 3, "pegs": 259, "answer": ""}"#, "26"),
        (br#"{"answer": ""}"#, "number of disks"),
    ];
    for (row, cause) in rows {
        let graded = grade(row);
        assert_eq!(graded.get("report"), Some(&Value::Null));
        assert!(graded["error"].as_str().unwrap().contains(cause), "{graded}");
    }
}

#[test]
fn a_stream_keeps_its_order_and_counts_its_verdicts() {
    let answers = ["A->C", "A->B B->C", "A->B", "B->C", "?"];
    let rows = (0..1000)
        .map(|id| format!("{}\r\n\r\n", json!({"id": id, "disks": 1, "answer": answers[id % 5]})));
    let text = format!("\u{feff}{}oops", rows.collect::<String>());
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        let (mut output, mut progress) = (Vec::new(), 0);
        let summary =
            grader().grade(input, &mut output, |so_far| progress = so_far.rows()).unwrap();
        let ids = str::from_utf8(&output)
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["id"].as_u64());
        assert!(ids.eq((0..1000).map(Some).chain([None])));
        assert_eq!((summary.rows(), summary.bad_rows(), progress), (1001, 1, 1001));
        let table = summary.to_string();
        assert_eq!(
            table.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>(),
            ["3", "1", "1000", "400", "200", "200", "200", "200"]
        );
    }
}
