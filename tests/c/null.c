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
    hanoi_solver solver;
    EACH_NULL(hanoi_solution_solver(P(solution), P(&solver)));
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
    EACH_NULL(hanoi_solution_to_bytes(P(solution), P(text), ROOM, P(&count)));
    OK(hanoi_solution_to_bytes(solution, text, ROOM, &count));
    EACH_NULL(hanoi_solution_from_bytes(P(text), count, P(&new_solution)));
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

static void games(const hanoi_puzzle *puzzle) {
    hanoi_game *game;
    OK(hanoi_puzzle_game(puzzle, &game));
    EACH_NULL(hanoi_puzzle_game(P(puzzle), P(&game)));
    EACH_NULL(hanoi_game_copy(P(game), P(&game)));
    EACH_NULL(hanoi_game_position(P(game), P(&new_position)));
    EACH_NULL(hanoi_game_moves(P(game), P(batch), 8, P(&count)));
    EACH_NULL(hanoi_game_is_solved(P(game), P(&flag)));
    EACH_NULL(hanoi_game_allowed_moves(P(game), P(batch), 8, P(&count)));
    EACH_NULL(hanoi_game_play(P(game), 0, 1, NULL));
    EACH_NULL(hanoi_game_undo(P(game), NULL));
    EACH_NULL(hanoi_game_hint(P(game), NULL, P(batch)));
    FAILS(hanoi_error_fault(NULL), HANOI_NULL_POINTER, "is NULL");
    hanoi_game_free(game);
    hanoi_game_free(NULL);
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
    EACH_NULL(hanoi_search_timeout(P(search), 1));
    EACH_NULL(hanoi_search_threads(P(search), 1));
    EACH_NULL(hanoi_search_on_progress(P(search), P(go_on), NULL));
    hanoi_search_free(search);
    hanoi_search_free(NULL);
}

static void checkers(const hanoi_puzzle *puzzle) {
    hanoi_check_options *options;
    hanoi_checker *checker;
    hanoi_report *report;
    uint8_t pair[] = {0, 1};
    const char *names[] = {"red"};
    OK(hanoi_check_options_new(&options));
    OK(hanoi_puzzle_checker(puzzle, options, &checker));
    EACH_NULL(hanoi_check_options_new(P(&options)));
    EACH_NULL(hanoi_check_options_first_peg(P(options), 0));
    EACH_NULL(hanoi_check_options_strict(P(options), 0));
    EACH_NULL(hanoi_check_options_peg_names(P(options), P(names), 1));
    EACH_NULL(hanoi_check_options_pattern(P(options), P("{source}{target}")));
    EACH_NULL(hanoi_check_options_disk_names(P(options), P(names), 1));
    EACH_NULL(hanoi_check_options_final(P(options), true));
    EACH_NULL(hanoi_check_options_distances(P(options), true));
    EACH_NULL(hanoi_check_options_search(P(options), NULL));
    EACH_NULL(hanoi_puzzle_check(P(puzzle), P("A -> C"), 6, NULL, P(&report)));
    EACH_NULL(hanoi_puzzle_checker(P(puzzle), NULL, P(&checker)));
    EACH_NULL(hanoi_checker_feed(P(checker), P("A"), 1));
    EACH_NULL(hanoi_checker_feed_moves(P(checker), P(batch), 1));
    EACH_NULL(hanoi_checker_feed_pairs(P(checker), P(pair), 1));
    EACH_NULL(hanoi_checker_report(P(checker), P(&report)));
    hanoi_check_options_free(options);
    hanoi_check_options_free(NULL);
    hanoi_checker_free(checker);
    hanoi_checker_free(NULL);
}

static void reports(const hanoi_puzzle *puzzle) {
    hanoi_report *report;
    hanoi_verdict verdict;
    hanoi_fault_kind kind;
    OK(hanoi_puzzle_check(puzzle, "A -> C", 6, NULL, &report));
    EACH_NULL(hanoi_report_verdict(P(report), P(&verdict)));
    EACH_NULL(hanoi_report_moves(P(report), P(&u64)));
    EACH_NULL(hanoi_report_legal_moves(P(report), P(&u64)));
    EACH_NULL(hanoi_report_position(P(report), P(&new_position)));
    EACH_NULL(hanoi_report_shortest(P(report), P(&u64)));
    EACH_NULL(hanoi_report_shortest_decimal(P(report), P(text), ROOM, NULL));
    EACH_NULL(hanoi_report_remaining(P(report), P(&u64)));
    EACH_NULL(hanoi_report_remaining_decimal(P(report), P(text), ROOM, NULL));
    EACH_NULL(hanoi_report_distances(P(report), 0, P(&u64)));
    EACH_NULL(hanoi_report_distances_decimal(P(report), 0, P(text), ROOM, NULL));
    EACH_NULL(hanoi_report_optimal(P(report), P(&flag)));
    EACH_NULL(hanoi_report_first_detour(P(report), P(&u64)));
    EACH_NULL(hanoi_report_error_kind(P(report), P(&kind)));
    EACH_NULL(hanoi_report_error_move(P(report), P(&u64)));
    EACH_NULL(hanoi_report_error_line(P(report), P(&u64)));
    EACH_NULL(hanoi_report_error_message(P(report), P(text), ROOM, NULL));
    EACH_NULL(hanoi_report_notes(P(report), P(&u32)));
    EACH_NULL(hanoi_report_lines(P(report), P(&u64), P(&u64)));
    EACH_NULL(hanoi_report_relabelling(P(report), P(text), ROOM, NULL));
    EACH_NULL(hanoi_report_to_string(P(report), P(text), ROOM, NULL));
    EACH_NULL(hanoi_report_to_json(P(report), P(text), ROOM, NULL));
    hanoi_report_free(report);
    hanoi_report_free(NULL);
}

static void generators(void) {
    hanoi_builder *builder;
    hanoi_generator *generator;
    hanoi_draws *draws;
    hanoi_generated *generated;
    OK(hanoi_builder_new(&builder));
    OK(hanoi_builder_disks(builder, 3));
    OK(hanoi_generator_new(builder, &generator));
    OK(hanoi_generator_generate(generator, 1, &draws));
    EACH_NULL(hanoi_generator_new(P(builder), P(&generator)));
    EACH_NULL(hanoi_generator_distance(P(generator), 1));
    EACH_NULL(hanoi_generator_distance_decimal(P(generator), P("1")));
    EACH_NULL(hanoi_generator_seed(P(generator), 1));
    EACH_NULL(hanoi_generator_search(P(generator), NULL));
    EACH_NULL(hanoi_generator_generate(P(generator), 1, P(&draws)));
    EACH_NULL(hanoi_draws_next(P(draws), P(&generated)));
    OK(hanoi_draws_next(draws, &generated));
    EACH_NULL(hanoi_generated_puzzle(P(generated), P(&new_puzzle)));
    EACH_NULL(hanoi_generated_shortest(P(generated), P(&u64)));
    EACH_NULL(hanoi_generated_shortest_decimal(P(generated), P(text), ROOM, NULL));
    EACH_NULL(hanoi_generated_to_json(P(generated), P(text), ROOM, NULL));
    hanoi_builder_free(builder);
    hanoi_generator_free(generator);
    hanoi_generator_free(NULL);
    hanoi_draws_free(draws);
    hanoi_draws_free(NULL);
    hanoi_generated_free(generated);
    hanoi_generated_free(NULL);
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
    games(puzzle);
    searches();
    checkers(puzzle);
    reports(puzzle);
    generators();
    CHECK(!new_puzzle && !new_position && !new_solution);
    hanoi_puzzle_free(puzzle);
    hanoi_position_free(start);
    hanoi_solution_free(solution);
}
