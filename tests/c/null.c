// Every pointer that a call needs is refused when it alone is NULL.

#include "harness.h"

// Each P() is a pointer to try. A call is made once for each, with that one NULL.
static int seen, chosen;
static bool is_chosen(void) { return seen++ == chosen; }
#define P(pointer) (is_chosen() ? NULL : (pointer))
#define EACH_NULL(call)                             \
    chosen = 0;                                     \
    do {                                            \
        seen = 0;                                   \
        FAILS(call, HANOI_NULL_POINTER, "is NULL"); \
    } while (++chosen < seen)

// Places for results.
static char text[ROOM];
static hanoi_move batch[8];
static size_t count;
static uint64_t u64;
static uint32_t u32;
static uint8_t u8;
static bool flag;
static hanoi_puzzle *new_puzzle;
static hanoi_position *new_position;
static hanoi_solution *new_solution;

static void builders(void) {
    hanoi_builder *builder;
    OK(hanoi_builder_new(&builder));
    OK(hanoi_builder_disks(builder, 3));
    EACH_NULL(hanoi_builder_new(P(&builder)));
    EACH_NULL(hanoi_builder_disks(P(builder), 3));
    EACH_NULL(hanoi_builder_pegs(P(builder), 3));
    EACH_NULL(hanoi_builder_rules(P(builder), P("free")));
    EACH_NULL(hanoi_builder_start(P(builder), P("A")));
    EACH_NULL(hanoi_builder_goal(P(builder), P("C")));
    EACH_NULL(hanoi_builder_first_peg(P(builder), 0));
    EACH_NULL(hanoi_builder_build(P(builder), P(&new_puzzle)));
    hanoi_builder_free(builder);
    hanoi_builder_free(NULL);
}

static void puzzles(const hanoi_puzzle *puzzle, const hanoi_position *start) {
    hanoi_move legal = {1, 0, 1};
    EACH_NULL(hanoi_puzzle_classic(3, P(&new_puzzle)));
    EACH_NULL(hanoi_puzzle_new(P("free"), P(start), P(start), P(&new_puzzle)));
    EACH_NULL(hanoi_puzzle_disks(P(puzzle), P(&u32)));
    EACH_NULL(hanoi_puzzle_pegs(P(puzzle), P(&u32)));
    EACH_NULL(hanoi_puzzle_rules(P(puzzle), P(text), ROOM, NULL));
    EACH_NULL(hanoi_puzzle_start(P(puzzle), P(&new_position)));
    EACH_NULL(hanoi_puzzle_goal(P(puzzle), P(&new_position)));
    EACH_NULL(hanoi_puzzle_parse_position(P(puzzle), P("A"), 0, P(&new_position)));
    EACH_NULL(hanoi_puzzle_solve(P(puzzle), NULL, P(&new_solution)));
    EACH_NULL(hanoi_puzzle_solve_with(P(puzzle), 0, P(&new_solution)));
    EACH_NULL(hanoi_puzzle_distance(P(puzzle), P(start), NULL, P(&u64)));
    EACH_NULL(hanoi_puzzle_distance_decimal(P(puzzle), P(start), NULL, P(text), ROOM, NULL));
    EACH_NULL(hanoi_puzzle_best_moves(P(puzzle), P(start), NULL, P(batch), 8, P(&count)));
    EACH_NULL(hanoi_puzzle_allowed_moves(P(puzzle), P(start), P(batch), 8, P(&count)));
    EACH_NULL(hanoi_puzzle_apply(P(puzzle), P(start), legal, P(&new_position)));
    EACH_NULL(hanoi_move_to_string(legal, P(text), ROOM, NULL));
    hanoi_puzzle_free(NULL);
}

static void positions(const hanoi_position *start) {
    uint32_t stack[3];
    EACH_NULL(hanoi_position_from_pegs(P(&u8), 1, 3, P(&new_position)));
    EACH_NULL(hanoi_position_disks(P(start), P(&u32)));
    EACH_NULL(hanoi_position_pegs(P(start), P(&u32)));
    EACH_NULL(hanoi_position_peg_of(P(start), 1, P(&u8)));
    EACH_NULL(hanoi_position_stack(P(start), 0, P(stack), 3, P(&count)));
    EACH_NULL(hanoi_position_to_string(P(start), P(text), ROOM, NULL));
    EACH_NULL(hanoi_position_equal(P(start), P(start), P(&flag)));
    hanoi_position_free(NULL);
}

static void solutions(const hanoi_solution *solution, const hanoi_position *start) {
    EACH_NULL(hanoi_solution_length(P(solution), P(&u64)));
    EACH_NULL(hanoi_solution_length_decimal(P(solution), P(text), ROOM, NULL));
    EACH_NULL(hanoi_solution_proven(P(solution), P(&flag)));
    EACH_NULL(hanoi_solution_lower_bound(P(solution), P(&u64)));
    EACH_NULL(hanoi_solution_lower_bound_decimal(P(solution), P(text), ROOM, NULL));
    EACH_NULL(hanoi_solution_get(P(solution), 0, P(batch)));
    EACH_NULL(hanoi_solution_get_decimal(P(solution), P("0"), P(batch)));
    EACH_NULL(hanoi_solution_position_after(P(solution), 0, P(&new_position)));
    EACH_NULL(hanoi_solution_position_after_decimal(P(solution), P("0"), P(&new_position)));
    EACH_NULL(hanoi_solution_index_of(P(solution), P(start), P(&u64)));
    EACH_NULL(hanoi_solution_index_of_decimal(P(solution), P(start), P(text), ROOM, NULL));
    EACH_NULL(hanoi_solution_slice(P(solution), 0, 1, P(&new_solution)));
    EACH_NULL(hanoi_solution_slice_decimal(P(solution), P("0"), P("1"), P(&new_solution)));
    hanoi_solution_free(NULL);
}

static void streams(const hanoi_solution *solution) {
    hanoi_moves *moves;
    hanoi_text *lines;
    OK(hanoi_solution_moves(solution, &moves));
    OK(hanoi_solution_text(solution, HANOI_NOTATION_ARROW, HANOI_FIRST_PEG_DEFAULT, &lines));
    EACH_NULL(hanoi_solution_moves(P(solution), P(&moves)));
    EACH_NULL(hanoi_moves_fill(P(moves), P(batch), 8, P(&count)));
    EACH_NULL(hanoi_moves_seek(P(moves), 1));
    EACH_NULL(hanoi_moves_seek_decimal(P(moves), P("1")));
    EACH_NULL(hanoi_solution_text(P(solution), 0, 0, P(&lines)));
    EACH_NULL(hanoi_text_read(P(lines), P(text), ROOM, P(&count)));

    // The refused calls took nothing from either stream.
    OK(hanoi_moves_fill(moves, batch, 8, &count));
    CHECK(count == 7);
    OK(hanoi_text_read(lines, text, ROOM, &count));
    CHECK(count == 7 * strlen("A -> C\n"));
    hanoi_moves_free(moves);
    hanoi_moves_free(NULL);
    hanoi_text_free(lines);
    hanoi_text_free(NULL);
}

static bool go_on(void *context, uint64_t depth, uint64_t memory) {
    (void)context, (void)depth, (void)memory;
    return true;
}

static void searches(void) {
    hanoi_search *search;
    OK(hanoi_search_new(&search));
    EACH_NULL(hanoi_search_new(P(&search)));
    EACH_NULL(hanoi_search_exact(P(search), true));
    EACH_NULL(hanoi_search_max_memory(P(search), 0));
    EACH_NULL(hanoi_search_threads(P(search), 1));
    EACH_NULL(hanoi_search_on_progress(P(search), P(go_on), NULL));
    hanoi_search_free(search);
    hanoi_search_free(NULL);
}

void test_null(void) {
    hanoi_solution *solution = classic_solution(3);
    hanoi_puzzle *puzzle;
    hanoi_position *start;
    OK(hanoi_puzzle_classic(3, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &start));
    builders();
    puzzles(puzzle, start);
    positions(start);
    solutions(solution, start);
    streams(solution);
    searches();
    CHECK(!new_puzzle && !new_position && !new_solution);
    hanoi_puzzle_free(puzzle);
    hanoi_position_free(start);
    hanoi_solution_free(solution);
}
