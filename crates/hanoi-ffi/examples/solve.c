// Prints the moves that solve the classic puzzle.
//
//   cc solve.c $(pkg-config --cflags --libs hanoi) -o solve
//   ./solve 3

#include <hanoi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(hanoi_status status) {
    if (status == HANOI_OK) return;
    fprintf(stderr, "solve: %s\n", hanoi_error_message());
    exit(status == HANOI_LIMIT ? 3 : 2);
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '\0' || argv[1][strspn(argv[1], "0123456789")] != '\0') {
        fputs("usage: solve DISKS, a whole number of 0 or more\n", stderr);
        return 2;
    }
    // Capped, so that a huge number is refused and does not wrap round to a small one.
    unsigned long long disks = strtoull(argv[1], NULL, 10);
    if (disks > UINT32_MAX) disks = UINT32_MAX;

    hanoi_puzzle *puzzle;
    hanoi_solution *solution;
    hanoi_text *text;
    check(hanoi_puzzle_classic((uint32_t)disks, &puzzle));
    check(hanoi_puzzle_solve(puzzle, NULL, &solution));
    check(hanoi_solution_text(solution, HANOI_NOTATION_SENTENCE, HANOI_FIRST_PEG_DEFAULT, &text));

    static char buffer[1 << 16];
    size_t count;
    do {
        check(hanoi_text_read(text, buffer, sizeof buffer, &count));
    } while (count > 0 && fwrite(buffer, 1, count, stdout) == count);

    hanoi_text_free(text);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("solve: cannot write the moves");
        return 2;
    }
    return 0;
}
