// Prints the moves for a number of disks, holding the handles as C++ would.

#include <hanoi.h>

#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

static void check(hanoi_status status) {
    if (status != HANOI_OK) throw std::runtime_error(hanoi_error_message());
}

int main(int, char **argv) {
    hanoi_puzzle *puzzle;
    check(hanoi_puzzle_classic(std::stoul(argv[1]), &puzzle));
    std::shared_ptr<hanoi_puzzle> puzzle_owner(puzzle, hanoi_puzzle_free);

    hanoi_solution *solution;
    check(hanoi_puzzle_solve_with(puzzle, HANOI_METHOD_RECURSIVE, &solution));
    std::shared_ptr<hanoi_solution> solution_owner(solution, hanoi_solution_free);

    hanoi_move move;
    for (uint64_t index = 0; hanoi_solution_get(solution, index, &move) == HANOI_OK; index++) {
        char sentence[64];
        check(hanoi_move_to_string(move, sentence, sizeof sentence, nullptr));
        std::cout << sentence << '\n';
    }
}
