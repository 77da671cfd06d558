// What the tests share: checks that stop at the first failure, and ways to make handles.

#ifndef HARNESS_H
#define HARNESS_H

#include <hanoi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
// Room for any word or decimal number in the tests.
#define ROOM 8192

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define OK(call) CHECK((call) == HANOI_OK)
// The call gives that status, and a message that holds `cause`.
#define FAILS(call, status, cause) \
    CHECK((call) == (status) && strstr(hanoi_error_message(), (cause)))
#define SAME(left, right) CHECK(strcmp((left), (right)) == 0)

// Set under Valgrind, where the longer searches are left out.
extern bool quick;
// The row or size under test, for the report of a failure.
extern char subject[ROOM];

void fail(const char *file, int line, const char *condition);

// NULL, or 0 pegs, leaves that part to its default; so does a negative number of disks.
hanoi_status build(long disks, uint32_t pegs, const char *rules, const char *start,
                   const char *goal, hanoi_puzzle **puzzle);
hanoi_solution *classic_solution(uint32_t disks);
// Frees the position, and gives its word, which lasts until the next call.
const char *into_word(hanoi_position *position);
bool is_move(hanoi_move move, uint32_t disk, int source, int target);
// Plays every move on a board of its own, and checks that they are legal and end at `goal`.
uint64_t replay(const hanoi_solution *solution, uint32_t pegs, const char *rules,
                const char *start, const char *goal);

FILE *open_vectors(const char *name);
// Reads the next line, which lasts until the next call; NULL at the end.
char *next_line(FILE *file);
// Reads the next line of exactly `count` tab-separated fields; false at the end.
bool next_row(FILE *file, char **fields, size_t count);

void test_answers(void);
void test_bad_input(void);
void test_checking(void);
void test_game(void);
void test_generating(void);
void test_null(void);
void test_playing(void);
void test_saving(void);
void test_searching(void);
void test_solving(void);
void test_vectors(void);

#endif
