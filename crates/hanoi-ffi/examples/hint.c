// Gives a hint in the middle of a game: how far the goal is, and every best move.
//
//   cc hint.c $(pkg-config --cflags --libs hanoi) -o hint
//   ./hint ABB BAA
//   ./hint '[[3,2],[],[1]]' C cyclic

#include <hanoi.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(hanoi_status status) {
    if (status == HANOI_OK) return;
    fprintf(stderr, "hint: %s\n", hanoi_error_message());
    exit(status == HANOI_UNREACHABLE ? 1 : status == HANOI_LIMIT ? 3 : 2);
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 4) {
        fputs("usage: hint POSITION [GOAL [RULES]]\n", stderr);
        return 2;
    }

    hanoi_builder *builder;
    hanoi_puzzle *puzzle;
    hanoi_position *position;
    check(hanoi_builder_new(&builder));
    check(hanoi_builder_start(builder, argv[1]));
    if (argc > 2) check(hanoi_builder_goal(builder, argv[2]));
    if (argc > 3) check(hanoi_builder_rules(builder, argv[3]));
    check(hanoi_builder_build(builder, &puzzle));
    check(hanoi_puzzle_start(puzzle, &position));

    uint64_t distance;
    hanoi_status status = hanoi_puzzle_distance(puzzle, position, NULL, &distance);
    if (status == HANOI_OVERFLOW) {
        printf("Moves left: more than %" PRIu64 "\n", UINT64_MAX);
    } else {
        check(status);
        printf("Moves left: %" PRIu64 "\n", distance);
    }

    hanoi_move best[HANOI_MAX_ALLOWED_MOVES];
    size_t count;
    check(hanoi_puzzle_best_moves(puzzle, position, NULL, best, HANOI_MAX_ALLOWED_MOVES, &count));
    for (size_t i = 0; i < count; i++) {
        char sentence[64];
        check(hanoi_move_to_string(best[i], sentence, sizeof sentence, NULL));
        printf("%s: %s\n", i == 0 ? "Best" : "As good", sentence);
    }

    hanoi_position_free(position);
    hanoi_puzzle_free(puzzle);
    hanoi_builder_free(builder);
    return 0;
}
