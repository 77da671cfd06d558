// Search options: the limits, exactness, threads, progress and cancelling.

#include <math.h>
#include <pthread.h>

#include "harness.h"

// The largest disk moves three times on the shortest way, so no formula gives it.
static const char *const START = "ABBACC", *const GOAL = "BDDAAA";
enum { SHORTEST = 11 };
// The search between these takes seconds, and far longer than any test allows it.
static const char *const FAR_START = "BCCAAACDBBDBABDBBDBBCAD";
static const char *const FAR_GOAL = "ADDDABBCAABCCBABCCCDBDA";

typedef struct {
    pthread_t caller;
    unsigned calls, allowed;
    uint64_t depth, memory;
} Listener;

static bool listen_in(void *context, uint64_t depth, uint64_t memory) {
    Listener *listener = context;
    CHECK(pthread_equal(listener->caller, pthread_self()));
    listener->depth = depth;
    listener->memory = memory;
    return ++listener->calls <= listener->allowed;
}

static void no_memory_gives_a_legal_solution_that_is_not_proven(void) {
    const char *start = "BBBCBCABDBAABD", *goal = "DADDACBDDCADBA";
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    hanoi_search *search;
    hanoi_solution *solution;
    uint64_t bound;
    bool proven;
    OK(build(-1, 4, NULL, start, goal, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &position));
    OK(hanoi_search_new(&search));
    OK(hanoi_search_max_memory(search, 0));
    OK(hanoi_puzzle_solve(puzzle, search, &solution));
    OK(hanoi_solution_proven(solution, &proven));
    OK(hanoi_solution_lower_bound(solution, &bound));
    hanoi_solver solver;
    OK(hanoi_solution_solver(solution, &solver));
    CHECK(solver == HANOI_SOLVER_CONSTRUCTION);
    CHECK(!proven && bound < replay(solution, 4, "free", start, goal));
    hanoi_solution_free(solution);

    FAILS(hanoi_puzzle_distance(puzzle, position, search, &bound), HANOI_LIMIT, "memory");
    OK(hanoi_search_exact(search, true));
    FAILS(hanoi_puzzle_solve(puzzle, search, &solution), HANOI_LIMIT, "memory");
    hanoi_search_free(search);
    hanoi_position_free(position);
    hanoi_puzzle_free(puzzle);
}

static void running_out_of_time_is_like_reaching_the_memory_limit(void) {
    hanoi_puzzle *puzzle;
    hanoi_search *search;
    hanoi_solution *solution;
    bool proven;
    OK(build(-1, 4, NULL, FAR_START, FAR_GOAL, &puzzle));
    OK(hanoi_search_new(&search));
    OK(hanoi_search_timeout(search, 0.01));
    OK(hanoi_puzzle_solve(puzzle, search, &solution));
    OK(hanoi_solution_proven(solution, &proven));
    CHECK(!proven && replay(solution, 4, "free", FAR_START, FAR_GOAL) > 0);
    hanoi_solution_free(solution);

    // A timeout that is refused leaves the earlier one.
    FAILS(hanoi_search_timeout(search, -1), HANOI_INVALID_INPUT, "not -1");
    FAILS(hanoi_search_timeout(search, NAN), HANOI_INVALID_INPUT, "not NaN");
    OK(hanoi_search_exact(search, true));
    FAILS(hanoi_puzzle_solve(puzzle, search, &solution), HANOI_LIMIT, "time");
    hanoi_puzzle_free(puzzle);

    OK(build(-1, 4, NULL, START, GOAL, &puzzle));
    OK(hanoi_search_timeout(search, 0));
    FAILS(hanoi_puzzle_solve(puzzle, search, &solution), HANOI_LIMIT, "time");
    OK(hanoi_search_timeout(search, INFINITY));
    OK(hanoi_puzzle_solve(puzzle, search, &solution));
    CHECK(replay(solution, 4, "free", START, GOAL) == SHORTEST);
    hanoi_solution_free(solution);
    hanoi_search_free(search);
    hanoi_puzzle_free(puzzle);
}

static void the_moves_do_not_depend_on_the_threads(void) {
    uint32_t threads[] = {1, 2, 0, UINT32_MAX};
    hanoi_move first[SHORTEST];
    hanoi_puzzle *puzzle;
    OK(build(-1, 4, NULL, START, GOAL, &puzzle));
    for (size_t i = 0; i < COUNT(threads); i++) {
        hanoi_search *search;
        hanoi_solution *solution;
        OK(hanoi_search_new(&search));
        OK(hanoi_search_threads(search, threads[i]));
        OK(hanoi_puzzle_solve(puzzle, search, &solution));
        hanoi_search_free(search);
        CHECK(replay(solution, 4, "free", START, GOAL) == SHORTEST);
        for (size_t k = 0; k < SHORTEST; k++) {
            hanoi_move move;
            OK(hanoi_solution_get(solution, k, &move));
            if (i == 0) first[k] = move;
            CHECK(is_move(move, first[k].disk, first[k].source, first[k].target));
        }
        hanoi_solution_free(solution);
    }
    hanoi_puzzle_free(puzzle);
}

static void a_callback_cancels_at_once_or_later(void) {
    const uint64_t limit = (uint64_t)1 << 31;
    hanoi_puzzle *puzzle;
    hanoi_position *start;
    hanoi_search *search;
    hanoi_solution *solution = NULL;
    hanoi_move best[6];
    size_t count;
    uint64_t distance;
    Listener listener = {.caller = pthread_self()};
    OK(build(-1, 4, NULL, FAR_START, FAR_GOAL, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &start));
    OK(hanoi_search_new(&search));
    OK(hanoi_search_max_memory(search, limit));
    OK(hanoi_search_on_progress(search, listen_in, &listener));

    CHECK(hanoi_puzzle_solve(puzzle, search, &solution) == HANOI_CANCELLED);
    CHECK(hanoi_puzzle_distance(puzzle, start, search, &distance) == HANOI_CANCELLED);
    CHECK(hanoi_puzzle_best_moves(puzzle, start, search, best, 6, &count) == HANOI_CANCELLED);
    CHECK(listener.calls == 3 && solution == NULL);

    listener.calls = 0;
    listener.allowed = 3;
    FAILS(hanoi_puzzle_solve(puzzle, search, &solution), HANOI_CANCELLED, "cancel");
    CHECK(listener.calls == 4 && listener.depth < 1000);
    CHECK(listener.memory > 0 && listener.memory <= limit);
    hanoi_search_free(search);
    hanoi_position_free(start);
    hanoi_puzzle_free(puzzle);
}

void test_searching(void) {
    no_memory_gives_a_legal_solution_that_is_not_proven();
    running_out_of_time_is_like_reaching_the_memory_limit();
    the_moves_do_not_depend_on_the_threads();
    a_callback_cancels_at_once_or_later();
}
