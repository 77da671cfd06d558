// Random puzzles: distinct, repeatable, and as far from their goal as was asked.

#include "harness.h"

enum { DRAWN = 20 };

static hanoi_generator *new_generator(uint32_t disks, const char *goal) {
    hanoi_builder *builder;
    hanoi_generator *generator;
    OK(hanoi_builder_new(&builder));
    OK(hanoi_builder_disks(builder, disks));
    if (goal) OK(hanoi_builder_goal(builder, goal));
    OK(hanoi_generator_new(builder, &generator));
    hanoi_builder_free(builder);
    return generator;
}

static void check_puzzle(const hanoi_generated *generated, uint64_t distance) {
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    hanoi_solution *solution;
    uint64_t shortest;
    char start[ROOM];
    OK(hanoi_generated_shortest(generated, &shortest));
    OK(hanoi_generated_puzzle(generated, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &position));
    strcpy(start, into_word(position));
    OK(hanoi_puzzle_solve(puzzle, NULL, &solution));
    CHECK(shortest == distance && replay(solution, 3, "free", start, "BBBBBBBB") == distance);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
}

static void draw(uint64_t seed, char rows[DRAWN][ROOM]) {
    hanoi_generator *generator = new_generator(8, "B");
    hanoi_generated *generated;
    hanoi_draws *draws;
    OK(hanoi_generator_distance(generator, 127));
    OK(hanoi_generator_seed(generator, seed));
    OK(hanoi_generator_search(generator, NULL));
    OK(hanoi_generator_generate(generator, DRAWN, &draws));
    hanoi_generator_free(generator);
    for (size_t i = 0; i < DRAWN; i++) {
        OK(hanoi_draws_next(draws, &generated));
        check_puzzle(generated, 127);
        OK(hanoi_generated_to_json(generated, rows[i], ROOM, NULL));
        for (size_t earlier = 0; earlier < i; earlier++) CHECK(strcmp(rows[earlier], rows[i]) != 0);
        hanoi_generated_free(generated);
    }
    CHECK(hanoi_draws_next(draws, &generated) == HANOI_NO_VALUE);
    CHECK(hanoi_draws_next(draws, &generated) == HANOI_NO_VALUE);
    hanoi_draws_free(draws);
}

static void the_seed_decides(void) {
    static char first[DRAWN][ROOM], again[DRAWN][ROOM], other[DRAWN][ROOM];
    draw(1, first);
    draw(1, again);
    draw(2, other);
    CHECK(memcmp(first, again, sizeof first) == 0 && memcmp(first, other, sizeof first) != 0);
}

static void a_distance_past_a_machine_word(void) {
    const char *distance = "100000000000000000000";
    hanoi_generator *generator = new_generator(70, "C");
    hanoi_generated *generated;
    hanoi_draws *draws;
    uint64_t number;
    char text[ROOM];
    FAILS(hanoi_generator_distance_decimal(generator, "-1"), HANOI_INVALID_INPUT, "whole number");
    OK(hanoi_generator_distance_decimal(generator, distance));
    OK(hanoi_generator_generate(generator, 1, &draws));
    OK(hanoi_draws_next(draws, &generated));
    hanoi_draws_free(draws);
    CHECK(hanoi_generated_shortest(generated, &number) == HANOI_OVERFLOW);
    OK(hanoi_generated_shortest_decimal(generated, text, sizeof text, NULL));
    SAME(text, distance);
    hanoi_generated_free(generated);
    hanoi_generator_free(generator);
}

// One disk has only nine puzzles.
static void asking_for_too_many_reaches_a_limit(void) {
    hanoi_generator *generator = new_generator(1, NULL);
    hanoi_generated *generated;
    hanoi_draws *draws = NULL;
    hanoi_status status = hanoi_generator_generate(generator, 10, &draws);
    while (status == HANOI_OK && (status = hanoi_draws_next(draws, &generated)) == HANOI_OK) {
        hanoi_generated_free(generated);
    }
    CHECK(status == HANOI_LIMIT);
    hanoi_draws_free(draws);
    hanoi_generator_free(generator);
}

void test_generating(void) {
    the_seed_decides();
    a_distance_past_a_machine_word();
    asking_for_too_many_reaches_a_limit();
}
