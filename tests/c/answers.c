// answers.jsonl, read field by field through the report's own calls.

#include "harness.h"

// The names of the constants, by value; those of the notes, by bit.
static const char *const VERDICTS[] = {"solved", "incomplete", "illegal", "unreadable"};
static const char *const FAULTS[] = {"no_such_peg", "same_peg",       "empty_peg",
                                     "wrong_disk",  "forbidden_move", "larger_on_smaller",
                                     "no_moves",    "ambiguous",      "syntax"};
static const char *const NOTES[] = {"truncated",   "elided",   "wrong_peg",
                                    "passed_goal", "unproven", "unreachable"};

// Where the value of `key` starts, or NULL. Quotes inside a JSON string are escaped, so the text
// of an answer cannot match.
static const char *value_of(const char *json, const char *key) {
    char pattern[32];
    snprintf(pattern, sizeof pattern, "\"%s\": ", key);
    const char *found = strstr(json, pattern);
    return found ? found + strlen(pattern) : NULL;
}

// Decodes the string under `key` into `out`, or gives NULL.
static char *string_of(const char *json, const char *key, char *out, size_t capacity) {
    const char *in = value_of(json, key);
    if (!in) return NULL;
    size_t used = 0;
    for (in++; *in != '"'; in++) {
        CHECK(*in && used + 1 < capacity);
        if (*in != '\\') {
            out[used++] = *in;
            continue;
        }
        const char *escapes = "nrt\"\\", *escape = strchr(escapes, *++in);
        CHECK(escape);
        out[used++] = "\n\r\t\"\\"[escape - escapes];
    }
    out[used] = '\0';
    return out;
}

static long number_of(const char *json, const char *key, long otherwise) {
    const char *value = value_of(json, key);
    return value ? atol(value) : otherwise;
}

static void check_number(const char *expect, const char *key, const hanoi_report *report,
                         hanoi_status (*get)(const hanoi_report *, uint64_t *)) {
    const char *value = value_of(expect, key);
    uint64_t number;
    if (!value) return;
    bool is_null = *value == 'n';
    CHECK(get(report, &number) == (is_null ? HANOI_NO_VALUE : HANOI_OK));
    CHECK(is_null || number == strtoull(value, NULL, 10));
}

static void check_report(const char *expect, hanoi_report *report) {
    char text[ROOM];
    hanoi_verdict verdict;
    hanoi_fault_kind kind;
    hanoi_position *position;
    uint32_t notes;
    bool optimal;

    OK(hanoi_report_verdict(report, &verdict));
    SAME(VERDICTS[verdict], string_of(expect, "verdict", text, sizeof text));
    check_number(expect, "legal_moves", report, hanoi_report_legal_moves);
    check_number(expect, "shortest", report, hanoi_report_shortest);
    check_number(expect, "remaining", report, hanoi_report_remaining);
    check_number(expect, "first_detour", report, hanoi_report_first_detour);
    check_number(expect, "move", report, hanoi_report_error_move);
    if (string_of(expect, "position", text, sizeof text)) {
        OK(hanoi_report_position(report, &position));
        SAME(into_word(position), text);
    }
    if (value_of(expect, "optimal")) {
        OK(hanoi_report_optimal(report, &optimal));
        CHECK(*value_of(expect, "optimal") == (optimal ? 't' : 'f'));
    }
    if (string_of(expect, "kind", text, sizeof text)) {
        OK(hanoi_report_error_kind(report, &kind));
        SAME(FAULTS[kind], text);
    } else {
        CHECK(hanoi_report_error_kind(report, &kind) == HANOI_NO_VALUE);
    }
    const char *listed = value_of(expect, "notes");
    OK(hanoi_report_notes(report, &notes));
    for (size_t bit = 0; bit < COUNT(NOTES); bit++) {
        CHECK((notes >> bit & 1) == (listed && strstr(listed, NOTES[bit])));
    }
    hanoi_report_free(report);
}

static void check_row(const char *row) {
    char answer[8 * ROOM], rules[ROOM], start[ROOM], goal[ROOM];
    const char *expect = value_of(row, "expect");
    hanoi_puzzle *puzzle;
    hanoi_check_options *options;
    hanoi_checker *checker;
    hanoi_report *report;
    CHECK(expect && string_of(row, "answer", answer, sizeof answer));
    OK(build(number_of(row, "disks", -1), (uint32_t)number_of(row, "pegs", 0),
             string_of(row, "rules", rules, ROOM), string_of(row, "start", start, ROOM),
             string_of(row, "goal", goal, ROOM), &puzzle));
    OK(hanoi_check_options_new(&options));
    if (value_of(row, "first_peg")) {
        OK(hanoi_check_options_first_peg(options, (int)number_of(row, "first_peg", 0)));
    }

    OK(hanoi_puzzle_check(puzzle, answer, strlen(answer), options, &report));
    check_report(expect, report);

    // The same again a byte at a time, by a checker that outlives what it was made from.
    OK(hanoi_puzzle_checker(puzzle, options, &checker));
    hanoi_puzzle_free(puzzle);
    hanoi_check_options_free(options);
    for (const char *byte = answer; *byte; byte++) OK(hanoi_checker_feed(checker, byte, 1));
    OK(hanoi_checker_report(checker, &report));
    hanoi_checker_free(checker);
    check_report(expect, report);
}

void test_answers(void) {
    FILE *file = open_vectors("answers.jsonl");
    size_t rows = 0;
    for (const char *row; (row = next_line(file)); rows++) check_row(row);
    fclose(file);
    CHECK(rows > 0);
}
