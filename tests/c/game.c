// A game: moves, undo, copies and hints.

#include "harness.h"

// The game outlives its puzzle.
static hanoi_game *new_game(long disks, uint32_t pegs, const char *rules) {
    hanoi_puzzle *puzzle;
    hanoi_game *game;
    OK(build(disks, pegs, rules, NULL, NULL, &puzzle));
    OK(hanoi_puzzle_game(puzzle, &game));
    hanoi_puzzle_free(puzzle);
    return game;
}

static const char *word(const hanoi_game *game) {
    hanoi_position *position;
    OK(hanoi_game_position(game, &position));
    return into_word(position);
}

static void moves_are_played_listed_and_undone(void) {
    hanoi_game *game = new_game(3, 3, "cyclic"), *copy;
    hanoi_move move, moves[3];
    size_t count;
    FAILS(hanoi_game_undo(game, &move), HANOI_NO_VALUE, "no move");
    OK(hanoi_game_play(game, 0, 1, &move));
    CHECK(is_move(move, 1, 0, 1));
    OK(hanoi_game_play(game, 1, 2, NULL));
    OK(hanoi_game_moves(game, moves, COUNT(moves), &count));
    CHECK(count == 2 && is_move(moves[0], 1, 0, 1) && is_move(moves[1], 1, 1, 2));
    CHECK(hanoi_game_moves(game, NULL, 0, &count) == HANOI_SHORT_BUFFER && count == 2);
    OK(hanoi_game_allowed_moves(game, moves, COUNT(moves), &count));
    CHECK(count == 2 && is_move(moves[0], 2, 0, 1) && is_move(moves[1], 1, 2, 0));

    OK(hanoi_game_copy(game, &copy));
    OK(hanoi_game_undo(game, &move));
    CHECK(is_move(move, 1, 1, 2));
    OK(hanoi_game_undo(game, NULL));
    SAME(word(game), "AAA");
    hanoi_game_free(game);
    SAME(word(copy), "AAC");
    hanoi_game_free(copy);
}

static void an_illegal_move_changes_nothing_and_names_its_rule(void) {
    struct { uint32_t source, target; hanoi_fault_kind kind; const char *cause; } illegal[] = {
        {0, 3, HANOI_FAULT_NO_SUCH_PEG, "peg"},
        {1, 256 + 2, HANOI_FAULT_NO_SUCH_PEG, "peg"},
        {1, 1, HANOI_FAULT_SAME_PEG, "ends"},
        {2, 1, HANOI_FAULT_EMPTY_PEG, "empty"},
        {0, 2, HANOI_FAULT_FORBIDDEN_MOVE, "rules"},
        {0, 1, HANOI_FAULT_LARGER_ON_SMALLER, "smaller"},
    };
    hanoi_game *game = new_game(2, 3, "linear");
    hanoi_fault_kind kind;
    OK(hanoi_game_play(game, 0, 1, NULL));
    for (size_t i = 0; i < COUNT(illegal); i++) {
        hanoi_status status = hanoi_game_play(game, illegal[i].source, illegal[i].target, NULL);
        OK(hanoi_error_fault(&kind));
        FAILS(status, HANOI_ILLEGAL_MOVE, illegal[i].cause);
        CHECK(kind == illegal[i].kind);
        SAME(word(game), "AB");
    }
    OK(hanoi_game_undo(game, NULL));
    CHECK(hanoi_game_undo(game, NULL) == HANOI_NO_VALUE);
    FAILS(hanoi_error_fault(&kind), HANOI_NO_VALUE, "not an illegal move");
    hanoi_game_free(game);
}

// No search could prove a way for so many disks.
static void hints_solve_a_large_tower_in_the_fewest_moves(void) {
    hanoi_game *game = new_game(30, 4, NULL);
    hanoi_move hint, played;
    bool solved;
    for (int made = 0; made < 1025; made++) {
        OK(hanoi_game_is_solved(game, &solved));
        OK(hanoi_game_hint(game, NULL, &hint));
        OK(hanoi_game_play(game, hint.source, hint.target, &played));
        CHECK(!solved && played.disk == hint.disk);
    }
    OK(hanoi_game_is_solved(game, &solved));
    CHECK(solved);
    FAILS(hanoi_game_hint(game, NULL, &hint), HANOI_NO_VALUE, "solved");
    hanoi_game_free(game);
}

static void a_dead_end_has_no_hint(void) {
    hanoi_game *game = new_game(3, 4, "AB,BC,DA");
    hanoi_search *search;
    hanoi_move hint;
    OK(hanoi_search_new(&search));
    OK(hanoi_search_max_memory(search, 0));
    FAILS(hanoi_game_hint(game, search, &hint), HANOI_NO_VALUE, "limits");
    FAILS(hanoi_game_hint(game, NULL, &hint), HANOI_UNREACHABLE, "unreachable");
    hanoi_search_free(search);
    hanoi_game_free(game);
}

void test_game(void) {
    moves_are_played_listed_and_undone();
    an_illegal_move_changes_nothing_and_names_its_rule();
    hints_solve_a_large_tower_in_the_fewest_moves();
    a_dead_end_has_no_hint();
}
