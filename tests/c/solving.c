// Lengths, indexing and streams, against the textbook recursion and decimal arithmetic.

#include <pthread.h>

#include "harness.h"

// More than any block that the solver copies.
enum { DISKS = 14, LENGTH = (1 << DISKS) - 1 };
static hanoi_move expected[LENGTH];

static hanoi_move *textbook(hanoi_move *out, uint32_t disks, uint8_t from, uint8_t to, uint8_t by) {
    if (disks == 0) return out;
    out = textbook(out, disks - 1, from, by, to);
    *out++ = (hanoi_move){disks, from, to};
    return textbook(out, disks - 1, by, to, from);
}

static bool is_expected(hanoi_move move, size_t index) {
    return is_move(move, expected[index].disk, expected[index].source, expected[index].target);
}

// The buffer is on the heap and of the exact size, so that Valgrind sees any overrun.
static void drain(hanoi_moves *moves, size_t capacity, size_t index, size_t end) {
    hanoi_move *batch = malloc(capacity * sizeof *batch);
    size_t count;
    do {
        OK(hanoi_moves_fill(moves, batch, capacity, &count));
        CHECK(count == (end - index < capacity ? end - index : capacity));
        for (size_t i = 0; i < count; i++) CHECK(is_expected(batch[i], index++));
    } while (count > 0);
    free(batch);
}

static void check_stream(const hanoi_solution *solution, size_t capacity, size_t first,
                         size_t end) {
    hanoi_moves *moves;
    OK(hanoi_solution_moves(solution, &moves));
    drain(moves, capacity, first, end);
    hanoi_moves_free(moves);
}

// A stream needs no initialised buffer, and writes only what it counts.
static void the_rest_of_a_buffer_is_left_alone(void) {
    hanoi_solution *solution = classic_solution(2);
    hanoi_moves *moves;
    hanoi_text *text;
    hanoi_move batch[4];
    char lines[32];
    size_t count;
    batch[3] = (hanoi_move){9, 8, 7};
    lines[21] = '!';
    OK(hanoi_solution_moves(solution, &moves));
    OK(hanoi_moves_fill(moves, batch, COUNT(batch), &count));
    CHECK(count == 3 && is_move(batch[2], 1, 1, 2) && is_move(batch[3], 9, 8, 7));
    OK(hanoi_solution_text(solution, HANOI_NOTATION_ARROW, HANOI_FIRST_PEG_DEFAULT, &text));
    OK(hanoi_text_read(text, lines, sizeof lines, &count));
    CHECK(count == 21 && memcmp(lines, "A -> B\nA -> C\nB -> C\n!", 22) == 0);
    hanoi_text_free(text);
    hanoi_moves_free(moves);
    hanoi_solution_free(solution);
}

static void batches_and_seeks_on_both_sides_of_each_power_of_two(void) {
    hanoi_solution *solution = classic_solution(DISKS), *slice;
    hanoi_moves *moves;
    OK(hanoi_solution_moves(solution, &moves));
    for (size_t power = 2; power < LENGTH; power *= 2) {
        for (size_t size = power - 1; size <= power + 1; size++) {
            snprintf(subject, sizeof subject, "%zu", size);
            check_stream(solution, size, 0, LENGTH);
            OK(hanoi_moves_seek(moves, size));
            drain(moves, 1000, size, LENGTH);
            OK(hanoi_solution_slice(solution, size / 2, size, &slice));
            check_stream(slice, 4096, size / 2, size);
            hanoi_solution_free(slice);
        }
    }
    OK(hanoi_moves_seek(moves, LENGTH));
    drain(moves, 1, LENGTH, LENGTH);
    hanoi_moves_free(moves);
    hanoi_solution_free(solution);
}

static void each_method_gives_the_textbook_moves(void) {
    int methods[] = {HANOI_METHOD_RECURSIVE, HANOI_METHOD_ITERATIVE, HANOI_METHOD_BINARY};
    hanoi_puzzle *puzzle;
    OK(hanoi_puzzle_classic(DISKS, &puzzle));
    for (size_t i = 0; i < COUNT(methods); i++) {
        hanoi_solution *solution;
        OK(hanoi_puzzle_solve_with(puzzle, methods[i], &solution));
        check_stream(solution, 1000, 0, LENGTH);
        hanoi_solution_free(solution);
    }
    hanoi_puzzle_free(puzzle);
}

// Writes 2^bits - 1 in decimal, by doubling and adding one.
static char *all_ones(char *digits, uint32_t bits) {
    strcpy(digits, "0");
    while (bits--) {
        int carry = 1;
        for (size_t i = strlen(digits); i--; carry /= 10) {
            carry += 2 * (digits[i] - '0');
            digits[i] = (char)('0' + carry % 10);
        }
        if (carry) {
            memmove(digits + 1, digits, strlen(digits) + 1);
            digits[0] = '1';
        }
    }
    return digits;
}

static void check_number(hanoi_status status, uint64_t number, uint32_t bits) {
    CHECK(status == (bits <= 64 ? HANOI_OK : HANOI_OVERFLOW));
    if (bits <= 64) CHECK(number == (bits ? UINT64_MAX >> (64 - bits) : 0));
}

// Just before the largest disk moves, all the others stand on B.
static void check_middle(const hanoi_solution *solution, uint32_t disks) {
    char middle[ROOM], length[ROOM], text[ROOM], word[ROOM] = "A";
    hanoi_position *position;
    hanoi_solution *slice;
    hanoi_moves *moves;
    hanoi_move move;
    size_t count;
    uint64_t index = 0;
    all_ones(middle, disks - 1);
    all_ones(length, disks);
    memset(word + 1, 'B', disks - 1);

    OK(hanoi_solution_get_decimal(solution, middle, &move));
    CHECK(is_move(move, disks, 0, 2));
    OK(hanoi_solution_position_after_decimal(solution, middle, &position));
    OK(hanoi_solution_index_of_decimal(solution, position, text, sizeof text, NULL));
    SAME(text, middle);
    hanoi_status status = hanoi_solution_index_of(solution, position, &index);
    check_number(status, index, disks - 1);
    SAME(into_word(position), word);
    if (status == HANOI_OK) {
        OK(hanoi_solution_get(solution, index, &move));
        CHECK(is_move(move, disks, 0, 2));
        OK(hanoi_solution_position_after(solution, index, &position));
        SAME(into_word(position), word);
    }

    OK(hanoi_solution_slice_decimal(solution, middle, length, &slice));
    OK(hanoi_solution_get(slice, 0, &move));
    CHECK(is_move(move, disks, 0, 2));
    hanoi_solution_free(slice);
    OK(hanoi_solution_moves(solution, &moves));
    OK(hanoi_moves_seek_decimal(moves, middle));
    OK(hanoi_moves_fill(moves, &move, 1, &count));
    CHECK(count == 1 && is_move(move, disks, 0, 2));
    hanoi_moves_free(moves);
}

static void sizes_round_a_machine_word(void) {
    uint32_t sizes[] = {0, 1, 2, 63, 64, 65, 66, 127, 128, 129};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        uint32_t disks = sizes[i];
        snprintf(subject, sizeof subject, "%u disks", (unsigned)disks);
        hanoi_solution *solution = classic_solution(disks);
        char length[ROOM], text[ROOM];
        uint64_t number = 0;
        bool proven;
        hanoi_move move;

        hanoi_status status = hanoi_solution_length(solution, &number);
        check_number(status, number, disks);
        status = hanoi_solution_lower_bound(solution, &number);
        check_number(status, number, disks);
        OK(hanoi_solution_length_decimal(solution, text, sizeof text, NULL));
        SAME(text, all_ones(length, disks));
        OK(hanoi_solution_lower_bound_decimal(solution, text, sizeof text, NULL));
        SAME(text, length);
        OK(hanoi_solution_proven(solution, &proven));
        CHECK(proven);
        hanoi_solver solver;
        OK(hanoi_solution_solver(solution, &solver));
        CHECK(solver == HANOI_SOLVER_RECURRENCE);
        FAILS(hanoi_solution_get_decimal(solution, length, &move), HANOI_OUT_OF_RANGE, "past");
        if (disks > 0) check_middle(solution, disks);
        hanoi_solution_free(solution);
    }
}

static void a_million_disks(void) {
    hanoi_solution *solution = classic_solution(1000000);
    hanoi_move move;
    OK(hanoi_solution_get(solution, UINT64_MAX, &move));
    CHECK(move.disk == 65);
    hanoi_solution_free(solution);
}

// The cursor outlives its solution, and is read in pieces that split the lines.
static void check_text(int notation, int first_peg, const char *wanted) {
    hanoi_solution *solution = classic_solution(2);
    hanoi_text *text;
    char all[ROOM] = "";
    size_t used = 0, count;
    OK(hanoi_solution_text(solution, notation, first_peg, &text));
    hanoi_solution_free(solution);
    do {
        OK(hanoi_text_read(text, all + used, 5, &count));
        used += count;
    } while (count == 5);
    OK(hanoi_text_read(text, all + used, 5, &count));
    CHECK(count == 0);
    hanoi_text_free(text);
    if (notation == HANOI_NOTATION_JSON) {
        char *kept = all;
        for (char *next = all; (*kept = *next); next++) kept += !strchr(" \n", *next);
    }
    SAME(all, wanted);
}

static void each_notation(void) {
    check_text(HANOI_NOTATION_SENTENCE, HANOI_FIRST_PEG_DEFAULT,
               "Move disk 1 from peg A to peg B\nMove disk 2 from peg A to peg C\n"
               "Move disk 1 from peg B to peg C\n");
    check_text(HANOI_NOTATION_ARROW, HANOI_FIRST_PEG_DEFAULT, "A -> B\nA -> C\nB -> C\n");
    check_text(HANOI_NOTATION_ARROW, HANOI_FIRST_PEG_ONE, "1 -> 2\n1 -> 3\n2 -> 3\n");
    check_text(HANOI_NOTATION_PAIRS, HANOI_FIRST_PEG_DEFAULT, "1 2\n1 3\n2 3\n");
    check_text(HANOI_NOTATION_PAIRS, HANOI_FIRST_PEG_ZERO, "0 1\n0 2\n1 2\n");
    check_text(HANOI_NOTATION_CSV, HANOI_FIRST_PEG_DEFAULT,
               "disk,source,target\n1,A,B\n2,A,C\n1,B,C\n");
    check_text(HANOI_NOTATION_JSON, HANOI_FIRST_PEG_DEFAULT, "[[1,0,1],[2,0,2],[1,1,2]]");
}

static void *stream_and_fail(void *solution) {
    hanoi_move move;
    SAME(hanoi_error_message(), "");
    check_stream(solution, 777, 0, LENGTH);
    FAILS(hanoi_solution_get(solution, LENGTH, &move), HANOI_OUT_OF_RANGE, "past");
    return NULL;
}

static void threads_share_a_solution_but_not_their_messages(void) {
    hanoi_solution *solution = classic_solution(DISKS);
    pthread_t threads[4];
    CHECK(hanoi_solution_proven(solution, NULL) == HANOI_NULL_POINTER);
    for (size_t i = 0; i < COUNT(threads); i++) {
        CHECK(pthread_create(&threads[i], NULL, stream_and_fail, solution) == 0);
    }
    for (size_t i = 0; i < COUNT(threads); i++) CHECK(pthread_join(threads[i], NULL) == 0);
    CHECK(strstr(hanoi_error_message(), "NULL"));
    hanoi_solution_free(solution);
}

void test_solving(void) {
    textbook(expected, DISKS, 0, 2, 1);
    batches_and_seeks_on_both_sides_of_each_power_of_two();
    the_rest_of_a_buffer_is_left_alone();
    each_method_gives_the_textbook_moves();
    sizes_round_a_machine_word();
    a_million_disks();
    each_notation();
    threads_share_a_solution_but_not_their_messages();
}
