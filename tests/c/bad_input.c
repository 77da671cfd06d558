// Limits, malformed text, wrong constants and short buffers.

#include <limits.h>

#include "harness.h"

static void each_limit_and_one_past_it(void) {
    hanoi_puzzle *puzzle = NULL;
    hanoi_position *position;
    FAILS(hanoi_puzzle_classic(1000001, &puzzle), HANOI_LIMIT, "1,000,000");
    FAILS(hanoi_puzzle_classic((uint32_t)-1, &puzzle), HANOI_LIMIT, "1,000,000");
    FAILS(build(10001, 4, NULL, NULL, NULL, &puzzle), HANOI_LIMIT, "10,000");
    FAILS(build(10001, 3, "cyclic", NULL, NULL, &puzzle), HANOI_LIMIT, "10,000");
    FAILS(build(3, 2, NULL, NULL, NULL, &puzzle), HANOI_INVALID_INPUT, "3 pegs");
    FAILS(build(3, 27, NULL, NULL, NULL, &puzzle), HANOI_LIMIT, "26");
    FAILS(build(3, 256 + 3, NULL, NULL, NULL, &puzzle), HANOI_LIMIT, "26");
    FAILS(hanoi_position_from_pegs(NULL, 0, 256 + 3, &position), HANOI_LIMIT, "26");
    CHECK(puzzle == NULL);
    OK(build(10000, 26, NULL, NULL, NULL, &puzzle));
    hanoi_puzzle_free(puzzle);
}

static void malformed_puzzles(void) {
    hanoi_puzzle *puzzle;
    hanoi_builder *builder;
    hanoi_position *position, *other;
    uint64_t distance;
    FAILS(build(-1, 0, NULL, NULL, NULL, &puzzle), HANOI_INVALID_INPUT, "disks");
    FAILS(build(3, 0, "spiral", NULL, NULL, &puzzle), HANOI_INVALID_INPUT, "spiral");
    FAILS(build(-1, 0, NULL, "AAD", NULL, &puzzle), HANOI_INVALID_INPUT, "start");
    FAILS(build(-1, 0, NULL, "AAA", "BB", &puzzle), HANOI_INVALID_INPUT, "disagree");
    FAILS(build(-1, 0, NULL, NULL, "[[1,2],[],[]]", &puzzle), HANOI_INVALID_INPUT, "goal");
    FAILS(hanoi_position_from_pegs((uint8_t[]){3}, 1, 3, &position), HANOI_INVALID_INPUT, "peg");
    OK(hanoi_builder_new(&builder));
    FAILS(hanoi_builder_start(builder, "A\xff"), HANOI_INVALID_INPUT, "UTF-8");
    hanoi_builder_free(builder);

    OK(hanoi_position_from_pegs((uint8_t[]){0}, 1, 3, &position));
    OK(hanoi_position_from_pegs((uint8_t[]){0, 0}, 2, 3, &other));
    FAILS(hanoi_puzzle_new("free", position, other, &puzzle), HANOI_INVALID_INPUT, "goal");
    OK(hanoi_puzzle_classic(2, &puzzle));
    FAILS(hanoi_puzzle_distance(puzzle, position, NULL, &distance), HANOI_INVALID_INPUT, "disk");
    hanoi_position_free(position);
    hanoi_position_free(other);
    hanoi_puzzle_free(puzzle);
}

static void bad_indices(void) {
    const char *malformed[] = {"", "-1", "+1", "1e3", " 1", "1_0", "0x1"};
    hanoi_solution *solution = classic_solution(3), *slice;
    hanoi_position *position;
    hanoi_moves *moves;
    hanoi_move move;
    size_t count;
    for (size_t i = 0; i < COUNT(malformed); i++) {
        FAILS(hanoi_solution_get_decimal(solution, malformed[i], &move), HANOI_INVALID_INPUT,
              "whole number");
    }
    FAILS(hanoi_solution_get(solution, 7, &move), HANOI_OUT_OF_RANGE, "past the end");
    FAILS(hanoi_solution_position_after(solution, 8, &position), HANOI_OUT_OF_RANGE, "past");
    FAILS(hanoi_solution_slice(solution, 0, 8, &slice), HANOI_OUT_OF_RANGE, "past the end");
    FAILS(hanoi_solution_slice(solution, 3, 2, &slice), HANOI_OUT_OF_RANGE, "before");

    // A refused seek leaves the cursor where it was.
    OK(hanoi_solution_moves(solution, &moves));
    OK(hanoi_moves_seek(moves, 3));
    FAILS(hanoi_moves_seek(moves, 8), HANOI_OUT_OF_RANGE, "past the end");
    OK(hanoi_moves_fill(moves, &move, 1, &count));
    CHECK(is_move(move, 3, 0, 2));
    hanoi_solution_free(solution);
    hanoi_moves_free(moves);
}

static void wrong_constants(void) {
    int wrong[] = {INT_MIN, -2, 5, 256, INT_MAX};
    hanoi_solution *solution = classic_solution(3), *other;
    hanoi_builder *builder;
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    hanoi_text *text;
    OK(hanoi_builder_new(&builder));
    OK(hanoi_puzzle_classic(3, &puzzle));
    for (int *it = wrong; it < wrong + COUNT(wrong); it++) {
        FAILS(hanoi_puzzle_solve_with(puzzle, *it, &other), HANOI_INVALID_INPUT, "hanoi_method");
        FAILS(hanoi_solution_text(solution, *it, 0, &text), HANOI_INVALID_INPUT, "hanoi_notation");
        FAILS(hanoi_solution_text(solution, 0, *it, &text), HANOI_INVALID_INPUT, "first_peg");
        FAILS(hanoi_builder_first_peg(builder, *it), HANOI_INVALID_INPUT, "first_peg");
        FAILS(hanoi_puzzle_parse_position(puzzle, "A", *it, &position), HANOI_INVALID_INPUT,
              "first_peg");
    }
    FAILS(hanoi_builder_first_peg(builder, HANOI_FIRST_PEG_DEFAULT), HANOI_INVALID_INPUT, "only");
    hanoi_puzzle_free(puzzle);
    OK(build(3, 4, NULL, NULL, NULL, &puzzle));
    FAILS(hanoi_puzzle_solve_with(puzzle, HANOI_METHOD_BINARY, &other), HANOI_INVALID_INPUT, "peg");
    hanoi_puzzle_free(puzzle);
    hanoi_builder_free(builder);
    hanoi_solution_free(solution);
}

static void text_in_every_size_of_buffer(void) {
    const char *wanted = "18446744073709551615";
    hanoi_solution *solution = classic_solution(64);
    for (size_t capacity = 0; capacity <= strlen(wanted) + 1; capacity++) {
        char *buffer = capacity ? malloc(capacity) : NULL;
        size_t length = 0;
        hanoi_status status = hanoi_solution_length_decimal(solution, buffer, capacity, &length);
        CHECK(length == strlen(wanted));
        CHECK(status == (capacity > length ? HANOI_OK : HANOI_SHORT_BUFFER));
        if (buffer) SAME(buffer, capacity > length ? wanted : "");
        free(buffer);
    }
    hanoi_solution_free(solution);

    char sentence[64];
    OK(hanoi_move_to_string((hanoi_move){UINT32_MAX, 255, 255}, sentence, sizeof sentence, NULL));
    OK(hanoi_move_to_string((hanoi_move){12, 0, 25}, sentence, sizeof sentence, NULL));
    SAME(sentence, "Move disk 12 from peg A to peg Z");
}

static void arrays_that_are_short_or_impossibly_long(void) {
    hanoi_solution *solution = classic_solution(3);
    hanoi_puzzle *puzzle;
    hanoi_position *start;
    hanoi_moves *moves;
    hanoi_text *text;
    hanoi_move one = {9, 9, 9};
    char byte;
    size_t count;
    OK(hanoi_puzzle_classic(3, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &start));
    OK(hanoi_solution_moves(solution, &moves));
    OK(hanoi_solution_text(solution, HANOI_NOTATION_CSV, HANOI_FIRST_PEG_DEFAULT, &text));

    FAILS(hanoi_puzzle_allowed_moves(puzzle, start, &one, 1, &count), HANOI_SHORT_BUFFER, "2");
    CHECK(count == 2 && is_move(one, 9, 9, 9));
    FAILS(hanoi_puzzle_best_moves(puzzle, start, NULL, NULL, 0, &count), HANOI_SHORT_BUFFER, "1");
    CHECK(count == 1);
    FAILS(hanoi_position_stack(start, 0, NULL, 0, &count), HANOI_SHORT_BUFFER, "3");
    CHECK(count == 3);
    FAILS(hanoi_moves_fill(moves, &one, 0, &count), HANOI_SHORT_BUFFER, "capacity");
    FAILS(hanoi_text_read(text, &byte, 0, &count), HANOI_SHORT_BUFFER, "capacity");
    FAILS(hanoi_moves_fill(moves, &one, (size_t)-1, &count), HANOI_INVALID_INPUT, "buffer");
    FAILS(hanoi_text_read(text, &byte, (size_t)-1, &count), HANOI_INVALID_INPUT, "buffer");

    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
    hanoi_text_free(text);
    hanoi_moves_free(moves);
    hanoi_position_free(start);
}

void test_bad_input(void) {
    each_limit_and_one_past_it();
    malformed_puzzles();
    bad_indices();
    wrong_constants();
    text_in_every_size_of_buffer();
    arrays_that_are_short_or_impossibly_long();
}
