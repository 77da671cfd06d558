//! Rows to grade, and the files that hold them.

use std::{
    io::{self, Read, Write},
    ops::ControlFlow,
    sync::{Arc, Mutex},
    thread,
};

use flate2::{Compression, write::GzEncoder};
use hanoi_core::{CheckOptions, Error, ErrorKind, Grader, Puzzle, Search};
use serde_json::{Value, json};

fn grader() -> Grader {
    Grader::new(Puzzle::builder(), CheckOptions::new())
}

fn grade(row: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&crate::samples::graded(&grader(), row)).unwrap()
}

#[test]
fn other_fields_come_back_as_they_were_written() {
    let row = r#"{"z": 123456789012345678901234567890, "answer": "A->C", "a\n": {"x": 1.10}, "disks": 1, "report": 0}"#;
    let graded = crate::samples::graded(&grader(), row);
    assert!(graded.starts_with(r#"{"z":123456789012345678901234567890,"a\n":{"x": 1.10},"disks":1,"input_report":0,"report":{"verdict":"solved""#));
}

#[test]
fn numbers_that_json_lacks_are_gaps_and_come_back_as_they_were() {
    let fields = r#""NaN":[NaN, {"a": -Infinity}],"text":"NaN \"Infinity","disks":1,"pegs":NaN,"rules":Infinity,"goal":-Infinity"#;
    let graded = crate::samples::graded(&grader(), format!(r#"{{{fields},"answer":"A -> C"}}"#));
    assert!(
        graded.starts_with(&format!(r#"{{{fields},"report":{{"verdict":"solved""#)),
        "{graded}"
    );
}

#[test]
fn fields_are_read_as_tables_of_data_hold_them() {
    let rows = [
        r#"{"disks": "2", "pegs": 3.0, "rules": null, "answer": "A\u2192B\r\nA \ud83e\udc52 C\nB\t\u2192 C \ud83d"}"#,
        r#"{"start": [[2, 1], [], []], "goal": [[], [], [2, 1]], "answer": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]}"#,
        r#"{"disks": 2, "start": 1, "goal": 3, "first_peg": 1, "answer": [[1, 2], [1, 3], [2, 3]]}"#,
        r#"{"disks": 2, "answer": ["A -> B", "A -> C", "B -> C"]}"#,
        r#"{"disks": "", "rules": "", "start": 0.0, "goal": " ", "first_peg": "", "answer": "AC"}"#,
        r#"{"start": "", "goal": "", "answer": ""}"#,
        r#"{"start": "CB", "answer": [[1, 2]]}"#,
    ];
    for row in rows {
        assert_eq!(grade(row)["report"]["verdict"], "solved", "{row}");
    }
}

#[test]
fn a_bad_row_gets_an_error_that_names_the_cause() {
    let rows: [(&[u8], &str); 12] = [
        (&[b"{\"a\":".as_slice(), &[b'['; 100_000]].concat(), "depth"),
        (br#"{"disks": 1NaN, "answer": ""}"#, "column 12"),
        (br#"{"disks": "", "start": "", "answer": ""}"#, "number of disks"),
        (b"[1]", "not a JSON object"),
        (b"{\"disks\": 3", "expected at column 12"),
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
fn a_rows_own_error_and_report_are_never_lost() {
    let without_ours = |row: Value| {
        let mut graded = grade(row.to_string());
        let fields = graded.as_object_mut().unwrap();
        fields.remove("report").unwrap();
        fields
            .values_mut()
            .filter(|it| *it == "the row has no `answer`")
            .for_each(|it| *it = json!("ours"));
        graded
    };
    let rows = [
        (json!({"disks": 1, "answer": null, "error": 500}), json!({"disks": 1, "error": 500})),
        (json!({"error": 500}), json!({"error": 500, "grade_error": "ours"})),
        (json!({"error": null, "report": ""}), json!({"error": "ours"})),
        (
            json!({"report": 1, "input_report": 2, "error": 3, "grade_error": 4}),
            json!({"input_input_report": 1, "input_report": 2, "error": 3, "grade_error": 4, "grade_grade_error": "ours"}),
        ),
    ];
    for (row, expected) in rows {
        assert_eq!(without_ours(row), expected);
    }
}

#[test]
fn a_null_answer_fails_even_where_no_move_is_needed() {
    for (goal, answer) in [("C", "null"), ("C", "NaN"), ("A", "null")] {
        let report =
            &grade(format!(r#"{{"disks": 1, "goal": "{goal}", "answer": {answer}}}"#))["report"];
        let found = json!([report["verdict"], report["optimal"], report["error"]["kind"]]);
        assert_eq!(found, json!(["unreadable", false, "no_moves"]));
    }
}

#[test]
fn a_row_names_its_own_pegs_and_disks() {
    let answer = "Move disk 2 from Rome to Oslo\nMove disk 1 from Rome to New York";
    let row = |pegs: Value, disks: Value| {
        grade(
            json!({"disks": 2, "peg_names": pegs, "disk_names": disks, "answer": answer})
                .to_string(),
        )
    };
    let spellings = [
        (json!(["Rome", "Oslo", "New York"]), json!([2, 1.0])),
        (json!("Rome, Oslo,New York"), json!("2,1")),
        (json!("['Rome', 'Oslo', 'New York']"), json!(r#"["2", "1"]"#)),
        (json!("('Rome', 'Oslo', 'New York')"), json!("(2, 1)")),
    ];
    for (pegs, disks) in spellings {
        assert_eq!(row(pegs, disks)["report"]["position"], "CB");
    }
    for pegs in [json!(["Rome", "Oslo"]), json!(["Rome", null, "Oslo"]), json!(7)] {
        assert!(row(pegs, Value::Null)["error"].as_str().unwrap().contains("peg names"));
    }
}

#[test]
fn a_row_is_split_as_serde_json_splits_it() {
    let whole = r#"{"a": [1.5e3, -0, {"b": null}, []], "c\n": "\u00e9\"]", "d": {"e": true}}"#;
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let mut row = whole.to_owned();
        let (at, length) = (random.usize(..whole.len()), random.usize(..2));
        row.replace_range(
            at..at + length,
            random
                .choice(["", ",", ":", "\"", "\\", "[", "]", "{", "}", "0", ".", "-", " "])
                .unwrap(),
        );
        let mut graded = grade(&row);
        let fields = graded.as_object_mut().unwrap();
        let error = fields.remove("error").unwrap();
        fields.remove("report");
        match serde_json::from_str::<Value>(&row) {
            Ok(expected) => assert_eq!(graded, expected, "{row}"),
            Err(_) => assert!(error.as_str().unwrap().contains("JSON"), "{row}"),
        }
    }
}

#[test]
fn grouping_by_a_field_that_no_row_has_fails() {
    let rows = br#"{"model": "x", "size": null, "disks": 1, "answer": ""}"#;
    let by = |field| grader().by(field).grade(&rows[..], io::sink(), |_| ());
    assert_eq!(by("model").unwrap().rows(), 1);
    for field in ["modle", "size"] {
        let error = by(field).unwrap_err().downcast::<Error>().unwrap();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert!(error.to_string().contains(field));
    }
}

#[test]
fn a_large_row_keeps_its_place_among_threads() {
    let grader =
        Grader::new(Puzzle::builder(), CheckOptions::new().search(Search::new().threads(3)));
    let padding = |id| " ".repeat(if id == 300 { 9 << 20 } else { 0 });
    let rows: String = (0..600).map(|id| format!("{{\"id\":{id}{}}}\n", padding(id))).collect();
    let mut output = Vec::new();
    grader.grade(rows.as_bytes(), &mut output, |_| ()).unwrap();
    let graded = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    assert!(graded.map(|row| row.unwrap()["id"].as_u64().unwrap()).eq(0..600));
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

#[test]
fn a_summary_says_why_nothing_was_graded() {
    let summary =
        |text: &str| grader().grade(text.as_bytes(), io::sink(), |_| ()).unwrap().to_string();
    assert!(summary("\n").contains("there are no rows"));
    assert!(summary("{}\noops").contains("the row has no `answer`"));
    assert!(!summary("{}\n{\"disks\": 1, \"answer\": \"\"}").contains("Nothing"));
}

#[test]
fn one_thread_is_the_callers_and_is_cancelled_between_rows_that_need_no_search() {
    let threads = Arc::new(Mutex::new(Vec::new()));
    let seen = threads.clone();
    let search = Search::new().threads(1).on_progress(move |_| {
        let mut seen = seen.lock().unwrap();
        seen.push(thread::current().id());
        if seen.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let grader = Grader::new(Puzzle::builder().disks(3), CheckOptions::new().search(search));
    let rows = "{\"answer\": \"A -> C\"}\n".repeat(100);
    let error = grader.grade(rows.as_bytes(), io::sink(), |_| ()).unwrap_err();
    assert_eq!(error.downcast::<Error>().unwrap().kind(), ErrorKind::Cancelled);
    assert_eq!(*threads.lock().unwrap(), [thread::current().id(); 5]);
}

/// Gives a byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn lines(name: &str, file: impl AsRef<[u8]>) -> Result<String, String> {
    let read = |file| Grader::json_lines(name, file).and_then(io::read_to_string);
    let files: [Box<dyn Read + Send>; 2] =
        [Box::new(file.as_ref()), Box::new(Trickle(file.as_ref()))];
    let [whole, trickled] = files.map(|file| read(file).map_err(|error| error.to_string()));
    assert_eq!(whole, trickled);
    whole
}

#[test]
fn json_lines_pass_under_any_name() {
    let row = r#"{"tags": ["a","answer","b"], "answer": "AC"}"#;
    for name in ["", "rows.jsonl", "rows.json", "rows.csv"] {
        for before in ["", "\n "] {
            let file = format!("{before}{row}\n{row}");
            assert_eq!(lines(name, &file).as_ref(), Ok(&file));
        }
    }
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_is_unpacked_in_all_its_parts_and_refused_if_cut_short() {
    let row = "{\"answer\":\"AC\"}\n";
    let files = [("", row), ("rows.json.gz", &format!("[{row}]")), ("rows.CSV.GZ", "answer\nAC")];
    for (name, text) in files {
        let parts = [gzipped(&text[..5]), gzipped(&text[5..])].concat();
        assert_eq!(lines(name, &parts).as_deref(), Ok(row));
        assert_eq!(lines(name, text).as_deref(), Ok(row));
        assert!(lines(name, &parts[..parts.len() - 3]).is_err());
    }
}

#[test]
fn an_array_gives_a_line_for_each_item() {
    let file = "\u{feff} [\r\n {\r\n  \"a\": NaN,\r\n  \"b\": \" ] ,\"\r\n }, 7,{}]";
    assert_eq!(lines("rows.JSON", file).unwrap(), "{\"a\": NaN,\"b\": \" ] ,\"}\n7\n{}\n");
    assert_eq!(lines("rows.json", "[ ]").unwrap(), "");
    assert_eq!(lines("rows.json", "[{}]\n{\"a\": 1}").unwrap(), "{}\n\n{\"a\": 1}");
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = "id,disks,answer\n007,2,\"A, B\"\n8,,é \"\n";
    let expected = r#"{"id":"007","disks":"2","answer":"A, B"}
{"id":"8","disks":null,"answer":"é \""}
"#;
    let saved = [
        clean,
        &clean.replace('\n', "\r\n"),
        &clean.replace('\n', "\r"),
        &clean.replace('\n', ",\n \n,,,\n"),
        clean.trim_end(),
        &format!("\u{feff}Results, by \"model\n\n{clean}"),
        "sep=;\nid ;DISKS;Answer \n007;2;A, B\n8;NaN;é \"\n",
        "id\tdisks\tanswer\n007\t2\tA, B\n8\t\té \"\n",
        "\"id\", \"disks\", \"answer\"\r\n \"007\", 2, \"A, B\"\r\n8, , \"é \"\"\"",
    ];
    for file in saved {
        assert_eq!(lines("rows.csv", file).as_deref(), Ok(expected), "{file:?}");
    }
    let utf16 =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(lines("rows.CSV", utf16).as_deref(), Ok(expected));
}

#[test]
fn a_table_of_one_column_keeps_its_empty_answers() {
    let expected = "{\"answer\":\"AC\"}\n{\"answer\":\"\"}\n";
    assert_eq!(lines("rows.csv", "answer\r\nAC\r\n\r\n  \r\n\"\"\r\n").as_deref(), Ok(expected));
}

#[test]
fn a_header_cell_may_hold_a_line_break() {
    let expected = Ok("{\"Model,\\nname\":\"x\",\"answer\":\"AC\"}\n");
    assert_eq!(lines("rows.csv", "Title\n\"Model,\nname\";answer\r\nx;AC").as_deref(), expected);
    let last = lines("rows.csv", "answer,\"Model\nname\"\nAC,x").unwrap();
    assert_eq!(last, "{\"answer\":\"AC\",\"Model\\nname\":\"x\"}\n");
}

#[test]
fn a_table_is_read_back_whole_and_loses_no_row_with_a_closing_quote() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut answer = || {
            let mut pieces = ["", "", "\n", "\r\n", ",", " ", "\"", "A -> C"];
            random.shuffle(&mut pieces);
            format!("{}x{}", pieces[..2].concat(), pieces[2..4].concat())
        };
        let answers = [answer(), answer(), answer(), answer()];
        let table = |left_open| {
            let rows = answers.iter().enumerate().map(|(id, answer)| {
                let end = if Some(id) == left_open { "" } else { "\"" };
                format!("{id},\"{}{end}\n", answer.replace('"', "\"\""))
            });
            lines("rows.csv", format!("id,answer\n{}", rows.collect::<String>()))
        };
        let rows = table(None).unwrap();
        let read =
            rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap()["answer"].take());
        assert!(read.eq(answers.iter().map(String::as_str)), "{answers:?}");
        assert!(table(Some(random.usize(..4))).is_err(), "{answers:?}");
    }
}

#[test]
fn a_long_table_keeps_every_row_and_line_break() {
    let answer = "A -> B\r\n".repeat(500);
    let rows: String = (0..50).map(|id| format!("\"{answer}\",{id}\n")).collect();
    let expected =
        (0..50).map(|id| format!("{}\n", json!({"answer": answer, "id": id.to_string()})));
    assert_eq!(lines("rows.csv", format!("answer,id\n{rows}")), Ok(expected.collect()));
}

#[test]
fn a_malformed_file_is_refused_by_its_cause() {
    let files: [(&str, &[u8], &str); 9] = [
        ("rows.json", b"[{},\n{", "expected at line 2 column 2"),
        ("rows.json", b"[{},]", "value expected at column 5"),
        ("rows.json", b"[{\"\xe9\": 1}]", "not UTF-8"),
        ("rows.csv", b"id,reply\n1,AC\n", "no header that names `answer`"),
        ("rows.csv", b"answer,Answer\n", "names `answer` twice"),
        ("rows.csv", b"answer\nAC\nAB,BC\n", "row 2 below the header has more cells"),
        ("rows.csv", b"answer\n\"AC\nAB\n", "row 1 below the header opens a quote"),
        ("rows.csv", b"answer\nAC\n\"AC\nAB\n\"AC\"\n", "row 2 below the header opens a quote"),
        ("rows.csv", b"answer\n\xe9\n", "save the file as CSV UTF-8"),
    ];
    for (name, file, cause) in files {
        let error = lines(name, file).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
