// Checking: moves and text, options, and fields that are large or have no value.

#include "harness.h"

static hanoi_report *check(const hanoi_puzzle *puzzle, const char *text,
                           const hanoi_check_options *options) {
    hanoi_report *report;
    OK(hanoi_puzzle_check(puzzle, text, strlen(text), options, &report));
    return report;
}

// Frees the report.
static hanoi_verdict into_verdict(hanoi_report *report) {
    hanoi_verdict verdict;
    OK(hanoi_report_verdict(report, &verdict));
    hanoi_report_free(report);
    return verdict;
}

static hanoi_verdict verdict_so_far(const hanoi_checker *checker) {
    hanoi_report *report;
    OK(hanoi_checker_report(checker, &report));
    return into_verdict(report);
}

static void a_solution_passes_as_moves_and_as_pairs(void) {
    enum { DISKS = 13, LENGTH = (1 << DISKS) - 1 };
    static hanoi_move all[LENGTH];
    static uint8_t pegs[2 * LENGTH];
    hanoi_solution *solution = classic_solution(DISKS);
    hanoi_puzzle *puzzle;
    hanoi_moves *moves;
    hanoi_checker *of_moves, *of_pairs;
    size_t count;
    OK(hanoi_puzzle_classic(DISKS, &puzzle));
    OK(hanoi_solution_moves(solution, &moves));
    OK(hanoi_moves_fill(moves, all, LENGTH, &count));
    for (size_t i = 0; i < count; i++) pegs[2 * i] = all[i].source, pegs[2 * i + 1] = all[i].target;

    OK(hanoi_puzzle_checker(puzzle, NULL, &of_moves));
    OK(hanoi_checker_feed_moves(of_moves, NULL, 0));
    OK(hanoi_checker_feed_moves(of_moves, all, LENGTH - 1));
    CHECK(verdict_so_far(of_moves) == HANOI_VERDICT_INCOMPLETE);
    OK(hanoi_checker_feed_moves(of_moves, all + LENGTH - 1, 1));
    CHECK(verdict_so_far(of_moves) == HANOI_VERDICT_SOLVED);
    FAILS(hanoi_checker_feed(of_moves, "A -> B", 6), HANOI_INVALID_INPUT, "text");
    OK(hanoi_checker_feed_moves(of_moves, &(hanoi_move){UINT32_MAX, 255, 255}, 1));
    CHECK(verdict_so_far(of_moves) == HANOI_VERDICT_ILLEGAL);

    OK(hanoi_puzzle_checker(puzzle, NULL, &of_pairs));
    FAILS(hanoi_checker_feed_pairs(of_pairs, pegs, SIZE_MAX / 2), HANOI_INVALID_INPUT, "pegs");
    OK(hanoi_checker_feed_pairs(of_pairs, pegs, LENGTH));
    CHECK(verdict_so_far(of_pairs) == HANOI_VERDICT_SOLVED);

    hanoi_puzzle_free(puzzle);
    hanoi_solution_free(solution);
    hanoi_checker_free(of_moves);
    hanoi_checker_free(of_pairs);
    hanoi_moves_free(moves);
}

static void text_goes_by_its_size(const hanoi_puzzle *one_disk) {
    hanoi_report *report;
    OK(hanoi_puzzle_check(one_disk, "A -> C\nB -> A", 6, NULL, &report));
    CHECK(into_verdict(report) == HANOI_VERDICT_SOLVED);
    OK(hanoi_puzzle_check(one_disk, "\xff\xfe" "A\0-\0>\0C\0", 10, NULL, &report));
    CHECK(into_verdict(report) == HANOI_VERDICT_SOLVED);
    OK(hanoi_puzzle_check(one_disk, "\xc3\0\x80", 3, NULL, &report));
    CHECK(into_verdict(report) == HANOI_VERDICT_UNREADABLE);
    OK(hanoi_puzzle_check(one_disk, NULL, 0, NULL, &report));
    CHECK(into_verdict(report) == HANOI_VERDICT_UNREADABLE);
}

static void strict_takes_one_notation(const hanoi_puzzle *one_disk) {
    hanoi_check_options *options;
    hanoi_fault_kind kind;
    OK(hanoi_check_options_new(&options));
    FAILS(hanoi_check_options_strict(options, 5), HANOI_INVALID_INPUT, "hanoi_notation");
    FAILS(hanoi_check_options_first_peg(options, 2), HANOI_INVALID_INPUT, "hanoi_first_peg");
    OK(hanoi_check_options_strict(options, HANOI_NOTATION_ARROW));
    CHECK(into_verdict(check(one_disk, "A -> C\n", options)) == HANOI_VERDICT_SOLVED);
    hanoi_report *report = check(one_disk, "Move disk 1 from peg A to peg C\n", options);
    OK(hanoi_report_error_kind(report, &kind));
    CHECK(kind == HANOI_FAULT_SYNTAX && into_verdict(report) == HANOI_VERDICT_UNREADABLE);
    hanoi_check_options_free(options);
}

static void names_and_the_final_block(const hanoi_puzzle *one_disk) {
    const char *pegs[] = {"Rome", "Oslo", "Lima"}, *disks[] = {"red"}, *gap[] = {"Rome", NULL};
    const char *bare = "Move the red disk from Rome to Lima";
    const char *tagged = "<answer>Move the red disk from Rome to Lima</answer>";
    hanoi_check_options *options;
    hanoi_report *report;
    OK(hanoi_check_options_new(&options));
    FAILS(hanoi_check_options_peg_names(options, gap, 2), HANOI_NULL_POINTER, "names[1]");
    OK(hanoi_check_options_peg_names(options, pegs, 2));
    FAILS(hanoi_puzzle_check(one_disk, "", 0, options, &report), HANOI_INVALID_INPUT, "peg names");
    OK(hanoi_check_options_peg_names(options, pegs, COUNT(pegs)));
    OK(hanoi_check_options_disk_names(options, disks, COUNT(disks)));
    CHECK(into_verdict(check(one_disk, bare, options)) == HANOI_VERDICT_SOLVED);
    OK(hanoi_check_options_final(options, true));
    CHECK(into_verdict(check(one_disk, bare, options)) == HANOI_VERDICT_UNREADABLE);
    CHECK(into_verdict(check(one_disk, tagged, options)) == HANOI_VERDICT_SOLVED);
    hanoi_check_options_free(options);
}

static void a_pattern(const hanoi_puzzle *one_disk) {
    hanoi_check_options *options;
    hanoi_report *report;
    OK(hanoi_check_options_new(&options));
    OK(hanoi_check_options_pattern(options, "{target} <= {source}"));
    CHECK(into_verdict(check(one_disk, "A -> B? No: C <= A", options)) == HANOI_VERDICT_SOLVED);
    OK(hanoi_check_options_pattern(options, "{source}"));
    FAILS(hanoi_puzzle_check(one_disk, "", 0, options, &report), HANOI_INVALID_INPUT, "{target}");
    hanoi_check_options_free(options);
}

static uint32_t notes_of(const hanoi_puzzle *puzzle, const char *text) {
    hanoi_report *report = check(puzzle, text, NULL);
    uint32_t notes;
    OK(hanoi_report_notes(report, &notes));
    hanoi_report_free(report);
    return notes;
}

static void a_report_says_how_the_text_was_read(void) {
    const char *sides = "So:\nleft -> middle\nleft -> right\nmiddle -> right\n";
    const char *twice = "A -> B\nMove disk 1 from A to B\nA -> C\nB -> C\n";
    const char *draft = "<think><answer>A -> B</answer></think>";
    hanoi_puzzle *puzzle;
    hanoi_fault_kind kind;
    uint64_t first, last;
    char text[ROOM];
    OK(hanoi_puzzle_classic(2, &puzzle));
    CHECK(notes_of(puzzle, sides) == HANOI_NOTE_RELABELLED);
    CHECK(notes_of(puzzle, twice) == HANOI_NOTE_MERGED);
    CHECK(notes_of(puzzle, draft) == HANOI_NOTE_FROM_THINKING);

    hanoi_report *report = check(puzzle, sides, NULL);
    OK(hanoi_report_lines(report, &first, &last));
    OK(hanoi_report_relabelling(report, text, sizeof text, NULL));
    CHECK(first == 2 && last == 4 && strstr(text, "left"));
    hanoi_report_free(report);

    report = check(puzzle, "", NULL);
    FAILS(hanoi_report_lines(report, &first, &last), HANOI_NO_VALUE, "no text");
    FAILS(hanoi_report_relabelling(report, text, sizeof text, NULL), HANOI_NO_VALUE, "no names");
    hanoi_report_free(report);

    report = check(puzzle, "[[2,1],[],[]]\n[[2],[1],[]]\n[[],[],[2,1]]\n", NULL);
    OK(hanoi_report_error_kind(report, &kind));
    CHECK(kind == HANOI_FAULT_NOT_ONE_MOVE);
    hanoi_report_free(report);
    hanoi_puzzle_free(puzzle);
}

static void a_fault_has_a_place_and_a_message(const hanoi_puzzle *one_disk) {
    hanoi_report *report = check(one_disk, "My answer:\n\nA -> B\nA -> C\nB -> C\n", NULL);
    uint64_t moves, number, line;
    char text[ROOM];
    OK(hanoi_report_moves(report, &moves));
    OK(hanoi_report_error_move(report, &number));
    OK(hanoi_report_error_line(report, &line));
    CHECK(moves == 3 && number == 2 && line == 4);
    OK(hanoi_report_error_message(report, text, sizeof text, NULL));
    CHECK(strstr(text, "empty"));
    OK(hanoi_report_to_string(report, text, sizeof text, NULL));
    CHECK(strstr(text, "empty"));
    OK(hanoi_report_to_json(report, text, sizeof text, NULL));
    CHECK(strstr(text, "\"verdict\":\"illegal\"") && strstr(text, "\"kind\":\"empty_peg\""));
    FAILS(hanoi_report_distances(report, 0, &number), HANOI_NO_VALUE, "did not ask");
    hanoi_report_free(report);
}

static void distances_past_a_machine_word(void) {
    hanoi_puzzle *puzzle;
    hanoi_check_options *options;
    uint64_t number;
    char text[ROOM];
    OK(hanoi_puzzle_classic(65, &puzzle));
    OK(hanoi_check_options_new(&options));
    OK(hanoi_check_options_distances(options, true));
    hanoi_report *report = check(puzzle, "A -> C\nA -> B\n", options);
    FAILS(hanoi_report_shortest(report, &number), HANOI_OVERFLOW, "_decimal");
    FAILS(hanoi_report_remaining(report, &number), HANOI_OVERFLOW, "_decimal");
    FAILS(hanoi_report_distances(report, 1, &number), HANOI_OVERFLOW, "_decimal");
    FAILS(hanoi_report_distances(report, 2, &number), HANOI_OUT_OF_RANGE, "past the end");
    // 2^65 is 36893488147419103232.
    OK(hanoi_report_shortest_decimal(report, text, sizeof text, NULL));
    SAME(text, "36893488147419103231");
    OK(hanoi_report_distances_decimal(report, 0, text, sizeof text, NULL));
    SAME(text, "36893488147419103230");
    OK(hanoi_report_remaining_decimal(report, text, sizeof text, NULL));
    SAME(text, "36893488147419103229");
    hanoi_report_free(report);
    hanoi_puzzle_free(puzzle);

    OK(hanoi_puzzle_classic(64, &puzzle));
    report = check(puzzle, "A -> B\n", options);
    OK(hanoi_report_distances(report, 0, &number));
    CHECK(number == UINT64_MAX - 1);
    hanoi_report_free(report);
    hanoi_puzzle_free(puzzle);
    hanoi_check_options_free(options);
}

static void a_distance_may_be_unproven_or_not_exist(void) {
    hanoi_puzzle *puzzle;
    hanoi_check_options *options;
    hanoi_search *search;
    uint64_t number;
    uint32_t notes;
    OK(build(-1, 4, NULL, "BBBCBCABDBAABD", "DADDACBDDCADBA", &puzzle));
    OK(hanoi_search_new(&search));
    OK(hanoi_search_max_memory(search, 0));
    OK(hanoi_check_options_new(&options));
    OK(hanoi_check_options_search(options, search));
    hanoi_search_free(search);
    hanoi_report *report = check(puzzle, "D -> A\n", options);
    OK(hanoi_report_notes(report, &notes));
    CHECK(notes == HANOI_NOTE_UNPROVEN);
    FAILS(hanoi_report_shortest(report, &number), HANOI_NO_VALUE, "not proven");
    hanoi_report_free(report);
    hanoi_puzzle_free(puzzle);
    hanoi_check_options_free(options);

    OK(build(1, 3, "AB,AC", NULL, NULL, &puzzle));
    report = check(puzzle, "A -> B\n", NULL);
    OK(hanoi_report_notes(report, &notes));
    CHECK(notes & HANOI_NOTE_UNREACHABLE);
    FAILS(hanoi_report_remaining(report, &number), HANOI_NO_VALUE, "no way");
    hanoi_report_free(report);
    hanoi_puzzle_free(puzzle);
}

void test_checking(void) {
    hanoi_puzzle *one_disk;
    OK(hanoi_puzzle_classic(1, &one_disk));
    a_solution_passes_as_moves_and_as_pairs();
    text_goes_by_its_size(one_disk);
    strict_takes_one_notation(one_disk);
    names_and_the_final_block(one_disk);
    a_pattern(one_disk);
    a_report_says_how_the_text_was_read();
    a_fault_has_a_place_and_a_message(one_disk);
    distances_past_a_machine_word();
    a_distance_may_be_unproven_or_not_exist();
    hanoi_puzzle_free(one_disk);
}
