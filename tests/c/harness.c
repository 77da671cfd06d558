// The C tests: `suite VECTORS [quick]`.

#include "harness.h"

bool quick;
char subject[ROOM];
static const char *vectors;

void fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: FAILED: %s\n  subject: %s\n  latest message: %s\n", file, line,
            condition, subject, hanoi_error_message());
    exit(1);
}

hanoi_status build(long disks, uint32_t pegs, const char *rules, const char *start,
                   const char *goal, hanoi_puzzle **puzzle) {
    hanoi_builder *builder;
    OK(hanoi_builder_new(&builder));
    if (disks >= 0) OK(hanoi_builder_disks(builder, (uint32_t)disks));
    if (pegs) OK(hanoi_builder_pegs(builder, pegs));
    if (rules) OK(hanoi_builder_rules(builder, rules));
    if (start) OK(hanoi_builder_start(builder, start));
    if (goal) OK(hanoi_builder_goal(builder, goal));
    hanoi_status status = hanoi_builder_build(builder, puzzle);
    hanoi_builder_free(builder);
    return status;
}

hanoi_solution *classic_solution(uint32_t disks) {
    hanoi_puzzle *puzzle;
    hanoi_solution *solution;
    OK(hanoi_puzzle_classic(disks, &puzzle));
    OK(hanoi_puzzle_solve(puzzle, NULL, &solution));
    hanoi_puzzle_free(puzzle);
    return solution;
}

const char *into_word(hanoi_position *position) {
    static char word[ROOM];
    OK(hanoi_position_to_string(position, word, sizeof word, NULL));
    hanoi_position_free(position);
    return word;
}

bool is_move(hanoi_move move, uint32_t disk, int source, int target) {
    return move.disk == disk && move.source == source && move.target == target;
}

static bool allows(const char *rules, uint32_t pegs, int source, int target) {
    char arc[] = {(char)('A' + source), (char)('A' + target), '\0'};
    if (source == target || target >= (int)pegs) return false;
    if (strcmp(rules, "cyclic") == 0) return target == (source + 1) % (int)pegs;
    if (strcmp(rules, "linear") == 0) return abs(source - target) == 1;
    return strcmp(rules, "free") == 0 || strstr(rules, arc);
}

uint64_t replay(const hanoi_solution *solution, uint32_t pegs, const char *rules,
                const char *start, const char *goal) {
    char board[ROOM];
    size_t disks = strlen(strcpy(board, start)), count;
    hanoi_moves *moves;
    hanoi_move batch[100];
    uint64_t played = 0;
    OK(hanoi_solution_moves(solution, &moves));
    do {
        OK(hanoi_moves_fill(moves, batch, COUNT(batch), &count));
        for (hanoi_move *move = batch; move < batch + count; move++, played++) {
            CHECK(move->disk >= 1 && move->disk <= disks);
            CHECK(allows(rules, pegs, move->source, move->target));
            char *peg = &board[disks - move->disk], *smaller = peg + 1;
            CHECK(*peg == 'A' + move->source);
            CHECK(!strchr(smaller, 'A' + move->source) && !strchr(smaller, 'A' + move->target));
            *peg = (char)('A' + move->target);
        }
    } while (count > 0);
    hanoi_moves_free(moves);
    SAME(board, goal);
    return played;
}

FILE *open_vectors(const char *name) {
    snprintf(subject, sizeof subject, "%s/%s", vectors, name);
    FILE *file = fopen(subject, "rb");
    CHECK(file);
    return file;
}

char *next_line(FILE *file) {
    static char line[1 << 16];
    if (!fgets(line, sizeof line, file)) return NULL;
    CHECK(strchr(line, '\n') || feof(file));
    line[strcspn(line, "\r\n")] = '\0';
    snprintf(subject, sizeof subject, "%.1000s", line);
    return line;
}

bool next_row(FILE *file, char **fields, size_t count) {
    char *rest = next_line(file);
    if (!rest) return false;
    for (size_t i = 0; i < count; i++) {
        fields[i] = rest;
        rest += strcspn(rest, "\t");
        CHECK(*rest == (i + 1 < count ? '\t' : '\0'));
        *rest++ = '\0';
    }
    return true;
}

#define RUN(test) (puts(#test), fflush(stdout), subject[0] = '\0', test())

int main(int argc, char **argv) {
    CHECK(argc == 2 || argc == 3);
    vectors = argv[1];
    quick = argc == 3;
    SAME(hanoi_version(), HANOI_VERSION);
    SAME(hanoi_error_message(), "");
    RUN(test_solving);
    RUN(test_playing);
    RUN(test_game);
    RUN(test_bad_input);
    RUN(test_searching);
    RUN(test_saving);
    RUN(test_checking);
    RUN(test_answers);
    RUN(test_generating);
    RUN(test_null);
    RUN(test_vectors);
    puts("all C tests passed");
    return 0;
}
