// The tables of tests/vectors.

#include "harness.h"

enum { LONGEST_REPLAY = 20000 };

static void check_distance(uint32_t pegs, const char *rules, const char *start, const char *goal,
                           const char *distance) {
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    hanoi_solution *solution;
    hanoi_search *exact;
    char text[ROOM];
    OK(hanoi_search_new(&exact));
    OK(hanoi_search_exact(exact, true));
    OK(build((long)strlen(start), pegs, rules, start, goal, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &position));
    if (strcmp(distance, "unreachable") == 0) {
        CHECK(hanoi_puzzle_solve(puzzle, exact, &solution) == HANOI_UNREACHABLE);
        FAILS(hanoi_puzzle_distance_decimal(puzzle, position, NULL, text, sizeof text, NULL),
              HANOI_UNREACHABLE, "unreachable");
    } else {
        OK(hanoi_puzzle_solve(puzzle, exact, &solution));
        OK(hanoi_solution_length_decimal(solution, text, sizeof text, NULL));
        SAME(text, distance);
        uint64_t length = strtoull(distance, NULL, 10);
        if (length <= LONGEST_REPLAY) CHECK(replay(solution, pegs, rules, start, goal) == length);
        hanoi_solution_free(solution);
        // A second long search would add nothing.
        if (pegs == 3 || strlen(start) <= 8) {
            OK(hanoi_puzzle_distance_decimal(puzzle, position, NULL, text, sizeof text, NULL));
            SAME(text, distance);
        }
    }
    hanoi_position_free(position);
    hanoi_puzzle_free(puzzle);
    hanoi_search_free(exact);
}

// Where a search would take too long, the distance must lie between the bounds had without one.
static void check_bounds(uint32_t pegs, const char *rules, const char *start, const char *goal,
                         const char *distance) {
    hanoi_puzzle *puzzle;
    hanoi_solution *solution;
    hanoi_search *no_search;
    uint64_t lower_bound, length, shortest = strtoull(distance, NULL, 10);
    OK(hanoi_search_new(&no_search));
    OK(hanoi_search_max_memory(no_search, 0));
    OK(build((long)strlen(start), pegs, rules, start, goal, &puzzle));
    OK(hanoi_puzzle_solve(puzzle, no_search, &solution));
    OK(hanoi_solution_lower_bound(solution, &lower_bound));
    OK(hanoi_solution_length(solution, &length));
    CHECK(lower_bound <= shortest && shortest <= length);
    if (length <= LONGEST_REPLAY) CHECK(replay(solution, pegs, rules, start, goal) == length);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
    hanoi_search_free(no_search);
}

static size_t distances(const char *name) {
    FILE *file = open_vectors(name);
    char *field[5];
    size_t rows = 0;
    SAME(next_line(file), "pegs\trules\tstart\tgoal\tdistance");
    for (; next_row(file, field, 5); rows++) {
        check_distance((uint32_t)atoi(field[0]), field[1], field[2], field[3], field[4]);
    }
    fclose(file);
    return rows;
}

static size_t four_pegs(void) {
    FILE *file = open_vectors("four_pegs.tsv");
    char *field[3];
    size_t rows = 0;
    SAME(next_line(file), "start\tgoal\tdistance");
    for (; next_row(file, field, 3); rows++) {
        bool too_long = quick && rows > 0;
        (too_long ? check_bounds : check_distance)(4, "free", field[0], field[1], field[2]);
    }
    fclose(file);
    return rows;
}

static size_t sequences(void) {
    FILE *file = open_vectors("sequences.tsv");
    char *field[7];
    size_t rows = 0;
    SAME(next_line(file), "oeis\tpegs\trules\tstart\tgoal\tfirst_disks\tlengths");
    for (; next_row(file, field, 7); rows++) {
        uint32_t pegs = (uint32_t)atoi(field[1]);
        bool searches = pegs > 3 && strcmp(field[2], "free") != 0;
        size_t disks = (size_t)atoi(field[5]);
        for (char *term = strtok(field[6], ","); term; term = strtok(NULL, ","), disks++) {
            char start[ROOM] = "", goal[ROOM] = "";
            memset(start, field[3][0], disks);
            memset(goal, field[4][0], disks);
            bool too_long = searches && disks > (quick ? 7 : 10);
            (too_long ? check_bounds : check_distance)(pegs, field[2], start, goal, term);
        }
    }
    fclose(file);
    return rows;
}

static size_t model_moves(void) {
    FILE *file = open_vectors("model_moves.tsv");
    char *field[9];
    size_t rows = 0;
    SAME(next_line(file), "pegs\tdisks\tstart\tgoal\tindex\tdisk\tsource\ttarget\tposition");
    for (; next_row(file, field, 9); rows++) {
        if (quick && atol(field[1]) > 2000) continue;
        hanoi_puzzle *puzzle;
        hanoi_solution *solution;
        hanoi_position *position;
        hanoi_move move;
        char index[ROOM];
        OK(build(atol(field[1]), (uint32_t)atoi(field[0]), NULL, field[2], field[3], &puzzle));
        OK(hanoi_puzzle_solve(puzzle, NULL, &solution));
        OK(hanoi_solution_get_decimal(solution, field[4], &move));
        CHECK(is_move(move, (uint32_t)atol(field[5]), *field[6] - 'A', *field[7] - 'A'));
        OK(hanoi_solution_position_after_decimal(solution, field[4], &position));
        OK(hanoi_solution_index_of_decimal(solution, position, index, sizeof index, NULL));
        SAME(index, field[4]);
        SAME(into_word(position), field[8]);
        hanoi_solution_free(solution);
        hanoi_puzzle_free(puzzle);
    }
    fclose(file);
    return rows;
}

static size_t model_bounds(void) {
    FILE *file = open_vectors("model_bounds.tsv");
    char *field[7];
    size_t rows = 0;
    hanoi_search *no_search;
    OK(hanoi_search_new(&no_search));
    OK(hanoi_search_max_memory(no_search, 0));
    SAME(next_line(file), "pegs\trules\tdisks\tstart\tgoal\tlower_bound\ttower_length");
    for (; next_row(file, field, 7); rows++) {
        if (quick && atol(field[2]) > 2000) continue;
        hanoi_puzzle *puzzle;
        hanoi_solution *solution;
        char number[ROOM];
        OK(build(atol(field[2]), (uint32_t)atoi(field[0]), field[1], field[3], field[4], &puzzle));
        OK(hanoi_puzzle_solve(puzzle, no_search, &solution));
        OK(hanoi_solution_lower_bound_decimal(solution, number, sizeof number, NULL));
        SAME(number, field[5]);
        OK(hanoi_solution_length_decimal(solution, number, sizeof number, NULL));
        if (strcmp(field[6], "-") != 0) SAME(number, field[6]);
        hanoi_solution_free(solution);
        hanoi_puzzle_free(puzzle);
    }
    hanoi_search_free(no_search);
    fclose(file);
    return rows;
}

void test_vectors(void) {
    CHECK(distances("model_distances.tsv") > 0);
    CHECK(model_moves() > 0);
    CHECK(model_bounds() > 0);
    CHECK(distances("distances.tsv") > 0);
    CHECK(sequences() > 0);
    CHECK(four_pegs() > 0);
}
