// Positions, and the legal and the best moves in them.

#include "harness.h"

static void a_puzzle_gives_back_its_parts(void) {
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    uint32_t disks, pegs;
    char rules[ROOM];
    OK(build(-1, 0, "cyclic", "[[3, 2], [], [1], []]", "b", &puzzle));
    OK(hanoi_puzzle_disks(puzzle, &disks));
    OK(hanoi_puzzle_pegs(puzzle, &pegs));
    CHECK(disks == 3 && pegs == 4);
    OK(hanoi_puzzle_rules(puzzle, rules, sizeof rules, NULL));
    SAME(rules, "cyclic");
    OK(hanoi_puzzle_start(puzzle, &position));
    SAME(into_word(position), "AAC");
    OK(hanoi_puzzle_goal(puzzle, &position));
    hanoi_puzzle_free(puzzle);
    SAME(into_word(position), "BBB");
}

static void a_position_gives_back_its_disks(void) {
    hanoi_position *position;
    uint32_t disks, pegs, stack[3];
    uint8_t peg;
    size_t count;
    OK(hanoi_position_from_pegs((uint8_t[]){0, 0, 2}, 3, 5, &position));
    OK(hanoi_position_disks(position, &disks));
    OK(hanoi_position_pegs(position, &pegs));
    OK(hanoi_position_peg_of(position, 1, &peg));
    CHECK(disks == 3 && pegs == 5 && peg == 2);
    OK(hanoi_position_stack(position, 0, stack, COUNT(stack), &count));
    CHECK(count == 2 && stack[0] == 3 && stack[1] == 2);
    OK(hanoi_position_stack(position, 4, NULL, 0, &count));
    CHECK(count == 0);
    FAILS(hanoi_position_stack(position, 5, stack, 3, &count), HANOI_OUT_OF_RANGE, "peg 5");
    FAILS(hanoi_position_peg_of(position, 0, &peg), HANOI_OUT_OF_RANGE, "disk 0");
    FAILS(hanoi_position_peg_of(position, 4, &peg), HANOI_OUT_OF_RANGE, "disk 4");
    SAME(into_word(position), "AAC");
    OK(hanoi_position_from_pegs(NULL, 0, 3, &position));
    SAME(into_word(position), "");
}

static void digits_need_their_numbering(void) {
    hanoi_builder *builder;
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    OK(hanoi_builder_new(&builder));
    OK(hanoi_builder_start(builder, "112"));
    FAILS(hanoi_builder_build(builder, &puzzle), HANOI_INVALID_INPUT, "start");
    OK(hanoi_builder_first_peg(builder, HANOI_FIRST_PEG_ONE));
    OK(hanoi_builder_build(builder, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &position));
    SAME(into_word(position), "AAB");
    OK(hanoi_puzzle_parse_position(puzzle, "112", HANOI_FIRST_PEG_ZERO, &position));
    SAME(into_word(position), "BBC");
    OK(hanoi_puzzle_parse_position(puzzle, "113", HANOI_FIRST_PEG_DEFAULT, &position));
    SAME(into_word(position), "AAC");
    hanoi_builder_free(builder);
    hanoi_puzzle_free(puzzle);
}

// The largest disk moves twice on this way, which takes 5 moves and not 7.
static void following_hints_reaches_the_goal(void) {
    hanoi_position *position, *goal, *next;
    hanoi_puzzle *puzzle;
    OK(hanoi_position_from_pegs((uint8_t[]){0, 1, 1}, 3, 3, &position));
    OK(hanoi_position_from_pegs((uint8_t[]){1, 0, 0}, 3, 3, &goal));
    OK(hanoi_puzzle_new("free", position, goal, &puzzle));
    for (uint64_t left = 5;; left--) {
        hanoi_move best[HANOI_MAX_ALLOWED_MOVES];
        uint64_t distance;
        size_t count;
        bool arrived;
        OK(hanoi_puzzle_distance(puzzle, position, NULL, &distance));
        OK(hanoi_puzzle_best_moves(puzzle, position, NULL, best, COUNT(best), &count));
        OK(hanoi_position_equal(position, goal, &arrived));
        CHECK(distance == left && arrived == (left == 0) && (count == 0) == arrived);
        if (arrived) break;
        OK(hanoi_puzzle_apply(puzzle, position, best[0], &next));
        hanoi_position_free(position);
        position = next;
    }
    hanoi_position_free(position);
    hanoi_position_free(goal);
    hanoi_puzzle_free(puzzle);
}

static void legal_and_illegal_moves(void) {
    hanoi_puzzle *puzzle;
    hanoi_solution *solution;
    hanoi_position *position, *after = NULL;
    hanoi_move allowed[3];
    size_t count;
    uint64_t index;
    OK(build(3, 0, NULL, NULL, NULL, &puzzle));
    OK(hanoi_puzzle_parse_position(puzzle, "AAB", HANOI_FIRST_PEG_DEFAULT, &position));
    OK(hanoi_puzzle_allowed_moves(puzzle, position, allowed, COUNT(allowed), &count));
    CHECK(count == 3 && is_move(allowed[0], 2, 0, 2));
    CHECK(is_move(allowed[1], 1, 1, 0) && is_move(allowed[2], 1, 1, 2));

    struct { hanoi_move move; const char *cause; } illegal[] = {
        {{2, 0, 1}, "smaller"}, {{3, 0, 2}, "top"}, {{1, 2, 0}, "empty"},
        {{1, 1, 1}, "ends"},    {{1, 1, 255}, "peg"}, {{0, 1, 2}, "disk 0"},
    };
    for (size_t i = 0; i < COUNT(illegal); i++) {
        hanoi_status status = hanoi_puzzle_apply(puzzle, position, illegal[i].move, &after);
        FAILS(status, HANOI_ILLEGAL_MOVE, illegal[i].cause);
        CHECK(after == NULL);
    }

    OK(hanoi_puzzle_solve(puzzle, NULL, &solution));
    FAILS(hanoi_solution_index_of(solution, position, &index), HANOI_NO_VALUE, "not on");
    hanoi_puzzle_free(puzzle);
    hanoi_solution_free(solution);
    hanoi_position_free(position);
}

static void a_disk_on_every_peg_has_the_most_moves(void) {
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    hanoi_move allowed[HANOI_MAX_ALLOWED_MOVES];
    size_t count;
    OK(build(-1, 26, NULL, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", NULL, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &position));
    OK(hanoi_puzzle_allowed_moves(puzzle, position, allowed, COUNT(allowed), &count));
    CHECK(count == HANOI_MAX_ALLOWED_MOVES);
    hanoi_position_free(position);
    hanoi_puzzle_free(puzzle);
}

void test_playing(void) {
    a_puzzle_gives_back_its_parts();
    a_position_gives_back_its_disks();
    digits_need_their_numbering();
    following_hints_reaches_the_goal();
    legal_and_illegal_moves();
    a_disk_on_every_peg_has_the_most_moves();
}
