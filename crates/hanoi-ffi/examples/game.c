// A game of three disks. Type a move such as AC, or "undo", or "hint".
//
//   cc game.c $(pkg-config --cflags --libs hanoi) -o game
//   ./game

#include <ctype.h>
#include <hanoi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(hanoi_status status) {
    if (status == HANOI_OK) return;
    fprintf(stderr, "game: %s\n", hanoi_error_message());
    exit(2);
}

// Prints the peg of each disk, largest first.
static void show(const hanoi_game *game) {
    hanoi_position *position;
    char word[8];
    check(hanoi_game_position(game, &position));
    check(hanoi_position_to_string(position, word, sizeof word, NULL));
    hanoi_position_free(position);
    puts(word);
}

static uint32_t peg(char letter) { return (uint32_t)(toupper((unsigned char)letter) - 'A'); }

int main(void) {
    hanoi_puzzle *puzzle;
    hanoi_game *game;
    check(hanoi_puzzle_classic(3, &puzzle));
    check(hanoi_puzzle_game(puzzle, &game));
    show(game);

    bool solved = false;
    char typed[64];
    while (!solved && scanf("%63s", typed) == 1) {
        if (strcmp(typed, "hint") == 0) {
            hanoi_move hint;
            check(hanoi_game_hint(game, NULL, &hint));
            printf("Try %c%c\n", 'A' + hint.source, 'A' + hint.target);
        } else if (strcmp(typed, "undo") != 0 && strlen(typed) != 2) {
            puts("Type two pegs such as AC, or undo, or hint");
        } else {
            hanoi_status status = strcmp(typed, "undo") == 0
                                      ? hanoi_game_undo(game, NULL)
                                      : hanoi_game_play(game, peg(typed[0]), peg(typed[1]), NULL);
            if (status != HANOI_OK) printf("No: %s\n", hanoi_error_message());
            show(game);
            check(hanoi_game_is_solved(game, &solved));
        }
    }
    if (solved) puts("Solved!");

    hanoi_game_free(game);
    hanoi_puzzle_free(puzzle);
    return solved ? 0 : 1;
}
