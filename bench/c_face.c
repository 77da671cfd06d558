// Streams the classic solution through libhanoi into a reused 4,096-move buffer.
//   c_face N fill     prints the same checksum as `textbook N fill`
//   c_face N memcpy   copies as many bytes into the buffer instead, from another of its size

#include <hanoi.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 4096 };
static hanoi_move buffer[BATCH], original[BATCH];

static void check(hanoi_status status) {
    if (status == HANOI_OK) return;
    fprintf(stderr, "c_face: %s\n", hanoi_error_message());
    exit(1);
}

static uint64_t fill(hanoi_moves *moves) {
    for (uint64_t checksum = 0;; checksum += buffer[BATCH - 1].disk) {
        size_t count;
        check(hanoi_moves_fill(moves, buffer, BATCH, &count));
        if (count < BATCH) return checksum;
    }
}

static uint64_t copy(hanoi_moves *moves, uint64_t length) {
    // A call through a volatile pointer is the C library's own, and cannot be optimised away.
    void *(*volatile library_memcpy)(void *, const void *, size_t) = memcpy;
    size_t count;
    uint64_t checksum = 0;
    check(hanoi_moves_fill(moves, original, BATCH, &count));
    for (uint64_t copied = 0; copied < length; copied += BATCH) {
        library_memcpy(buffer, original, sizeof buffer);
        checksum += buffer[BATCH - 1].disk;
    }
    return checksum;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    hanoi_puzzle *puzzle;
    hanoi_solution *solution;
    hanoi_moves *moves;
    uint64_t length;
    check(hanoi_puzzle_classic((uint32_t)atoi(argv[1]), &puzzle));
    check(hanoi_puzzle_solve(puzzle, NULL, &solution));
    check(hanoi_solution_length(solution, &length));
    check(hanoi_solution_moves(solution, &moves));
    printf("%" PRIu64 "\n", strcmp(argv[2], "fill") == 0 ? fill(moves) : copy(moves, length));
    hanoi_moves_free(moves);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
    return 0;
}
