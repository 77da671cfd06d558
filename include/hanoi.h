// libhanoi: the Tower of Hanoi, solved exactly at any size.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// Rules + start + goal = puzzle. Solving gives a solution. Checking an answer gives a report.
// Disks count from 1, the smallest. Pegs count from 0, and are A, B, C... in text.
//
// These conventions hold for every call, and are not repeated below.
//
// Status    A call that can fail returns a hanoi_status: HANOI_OK, which is 0, or the kind of
//           failure. hanoi_error_message() then names the cause. Results come through the last
//           arguments, which a failed call leaves alone, but for HANOI_SHORT_BUFFER below.
//
// Handles   Every handle that a call gives out is the caller's, to be released once with the
//           _free of its type. No handle depends on another, or on an argument that it was made
//           from, so they may be freed in any order. Every _free takes NULL.
//
// NULL      A NULL pointer is HANOI_NULL_POINTER, except that NULL options mean the defaults, an
//           array of size 0 may be NULL, and so may the `length` that follows a text buffer. Any
//           other pointer must be valid for what its type and size say.
//
// Buffers   `buffer` has room for `capacity` elements. Where the result does not fit, the status
//           is HANOI_SHORT_BUFFER, and `*count` or `*length` is still set to its full size; so a
//           NULL buffer of capacity 0 asks for the size. Text ends in a NUL, which takes room but
//           is not part of `*length`. Text that does not fit is left empty, never cut.
//
// Text      Text is UTF-8 and ends in a NUL, unless a size comes with it.
//
// Numbers   Lengths and indices are exact at any size. A call that gives one as uint64_t returns
//           HANOI_OVERFLOW where it does not fit; its _decimal twin uses decimal text instead.
//
// Constants An argument that takes a constant is an int, so that a wrong one is refused, as
//           HANOI_INVALID_INPUT. Later releases may add constants to any enum. Every enum's type
//           is 32 bits wide, even under -fshort-enums.
//
// Threads   Any number of threads may pass one handle as a const pointer at once. A call that
//           takes it without const needs it alone. Any handle may move between threads.

#ifndef HANOI_H
#define HANOI_H

// Generated from crates/hanoi-ffi by `HANOI_BLESS=1 cargo test -p hanoi-ffi`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The version of this header. hanoi_version() gives that of the library.
#define HANOI_VERSION "0.3.0"
#define HANOI_VERSION_MAJOR 0
#define HANOI_VERSION_MINOR 3
#define HANOI_VERSION_PATCH 0

// The most legal moves that a position can have: one for each pair of 26 pegs.
#define HANOI_MAX_ALLOWED_MOVES 325

// How a call ended.
enum hanoi_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Success.
    HANOI_OK = 0,
    // An argument is malformed, or disagrees with another.
    HANOI_INVALID_INPUT = 1,
    // A move breaks the rules in the position where it was tried.
    HANOI_ILLEGAL_MOVE = 2,
    // An index lies past the end.
    HANOI_OUT_OF_RANGE = 3,
    // The rules leave no way to the goal.
    HANOI_UNREACHABLE = 4,
    // A limit on size, memory or effort was reached.
    HANOI_LIMIT = 5,
    // The progress callback stopped a search.
    HANOI_CANCELLED = 6,
    // A pointer that is needed is NULL.
    HANOI_NULL_POINTER = 7,
    // The result does not fit in the buffer.
    HANOI_SHORT_BUFFER = 8,
    // The number does not fit in uint64_t; the _decimal twin of the call gives it.
    HANOI_OVERFLOW = 9,
    // The call was right, but there is no such value: what Rust and Python give as None.
    HANOI_NO_VALUE = 10,
    // A bug in the library. Free the handles that the call was changing.
    HANOI_INTERNAL = 11,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_status hanoi_status;
#else
typedef int32_t hanoi_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What found a solution.
enum hanoi_solver
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The recurrence for three pegs, which is always shortest.
    HANOI_SOLVER_RECURRENCE = 0,
    // Frame-Stewart, for a tower on four or more pegs under free rules.
    HANOI_SOLVER_FRAME_STEWART = 1,
    // The recurrence for a tower from leaf to leaf of a four-peg star, which is always shortest.
    HANOI_SOLVER_STAR = 2,
    // The exact search. It found the moves, or showed that the construction's are the fewest.
    HANOI_SOLVER_SEARCH = 3,
    // The near-shortest solver, where the exact search could not finish.
    HANOI_SOLVER_NEAR_SHORTEST = 4,
    // The construction, which needs no search.
    HANOI_SOLVER_CONSTRUCTION = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_solver hanoi_solver;
#else
typedef int32_t hanoi_solver;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why an answer is illegal or, from NO_MOVES to SYNTAX, unreadable. A move is tested in this order.
enum hanoi_fault_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The move names a peg that the puzzle does not have.
    HANOI_FAULT_NO_SUCH_PEG = 0,
    // The move starts and ends on one peg.
    HANOI_FAULT_SAME_PEG = 1,
    // The move starts on a peg without disks.
    HANOI_FAULT_EMPTY_PEG = 2,
    // The disk that the move names is not on top of its source peg.
    HANOI_FAULT_WRONG_DISK = 3,
    // The rules allow no move between these pegs.
    HANOI_FAULT_FORBIDDEN_MOVE = 4,
    // The move puts a disk on a smaller one.
    HANOI_FAULT_LARGER_ON_SMALLER = 5,
    // The answer holds no moves.
    HANOI_FAULT_NO_MOVES = 6,
    // The text has two readings, as where its pegs may count from 0 or from 1.
    HANOI_FAULT_AMBIGUOUS = 7,
    // Something in the answer looks like a move but cannot be read.
    HANOI_FAULT_SYNTAX = 8,
    // In a list of positions, two neighbours are not one move apart.
    HANOI_FAULT_NOT_ONE_MOVE = 9,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_fault_kind hanoi_fault_kind;
#else
typedef int32_t hanoi_fault_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How an answer did.
enum hanoi_verdict
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Every move is legal, and the last reaches the goal.
    HANOI_VERDICT_SOLVED = 0,
    // Every move is legal, but they end elsewhere.
    HANOI_VERDICT_INCOMPLETE = 1,
    // A move breaks the rules.
    HANOI_VERDICT_ILLEGAL = 2,
    // The moves could not be read.
    HANOI_VERDICT_UNREADABLE = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_verdict hanoi_verdict;
#else
typedef int32_t hanoi_verdict;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The number that the first peg has in a text that numbers its pegs.
enum hanoi_first_peg
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // In input, the text must show its numbering. In output, the notation's usual pegs.
    HANOI_FIRST_PEG_DEFAULT = -1,
    // Pegs are 0, 1, 2...
    HANOI_FIRST_PEG_ZERO = 0,
    // Pegs are 1, 2, 3...
    HANOI_FIRST_PEG_ONE = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_first_peg hanoi_first_peg;
#else
typedef int32_t hanoi_first_peg;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A classic algorithm. All three give the same moves.
enum hanoi_method
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The smaller disks to the helper peg, the largest to the target, the smaller onto it.
    HANOI_METHOD_RECURSIVE = 0,
    // The smallest disk steps round a cycle, in turn with the only other legal move.
    HANOI_METHOD_ITERATIVE = 1,
    // Each move is read off the bits of its number.
    HANOI_METHOD_BINARY = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_method hanoi_method;
#else
typedef int32_t hanoi_method;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A way of writing moves.
enum hanoi_notation
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // `Move disk 1 from peg A to peg C`
    HANOI_NOTATION_SENTENCE = 0,
    // `A -> C`
    HANOI_NOTATION_ARROW = 1,
    // `1 3`: the two pegs, counted from 1.
    HANOI_NOTATION_PAIRS = 2,
    // `1,A,C`, under the header `disk,source,target`.
    HANOI_NOTATION_CSV = 3,
    // `[1,0,2]` inside one array: the disk and the two pegs, counted from 0.
    HANOI_NOTATION_JSON = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_notation hanoi_notation;
#else
typedef int32_t hanoi_notation;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Something more to know about an answer: one bit of what hanoi_report_notes gives.
enum hanoi_note
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The answer is cut off. It is graded as far as it goes.
    HANOI_NOTE_TRUNCATED = 1,
    // The answer leaves moves out. It is graded up to there.
    HANOI_NOTE_ELIDED = 2,
    // The moves build the whole tower, on another peg than the goal's.
    HANOI_NOTE_WRONG_PEG = 4,
    // The moves reach the goal and go on.
    HANOI_NOTE_PASSED_GOAL = 8,
    // A field that has no value is unknown, because a search could not finish.
    HANOI_NOTE_UNPROVEN = 16,
    // No way leads from the position to the goal.
    HANOI_NOTE_UNREACHABLE = 32,
    // The answer names pegs or disks in another way, which was inferred.
    HANOI_NOTE_RELABELLED = 64,
    // A move written in two forms was counted once, or a row replaced the one above it.
    HANOI_NOTE_MERGED = 128,
    // The answer was found only inside the thinking.
    HANOI_NOTE_FROM_THINKING = 256,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum hanoi_note hanoi_note;
#else
typedef int32_t hanoi_note;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The parts of a puzzle, which are judged together when it is built. The defaults are 3 pegs,
// free rules, a tower on the first peg as the start and a tower on the last as the goal.
typedef struct hanoi_builder hanoi_builder;

// Options for checking an answer.
typedef struct hanoi_check_options hanoi_check_options;

// Checks one answer a piece at a time. A plain list of moves takes constant memory. It takes
// either text or moves, not both. After HANOI_LIMIT or HANOI_CANCELLED, it fails in the same way.
typedef struct hanoi_checker hanoi_checker;

// A cursor over distinct random puzzles, drawn as they are asked for.
typedef struct hanoi_draws hanoi_draws;

// A puzzle and the moves played on it so far. Playing or undoing a move takes constant time.
typedef struct hanoi_game hanoi_game;

// A generated puzzle and its shortest length. It never changes.
typedef struct hanoi_generated hanoi_generated;

// Says which random puzzles to draw.
typedef struct hanoi_generator hanoi_generator;

// A cursor over a solution's moves, in constant memory. Give each thread its own.
typedef struct hanoi_moves hanoi_moves;

// The peg of every disk. It never changes.
typedef struct hanoi_position hanoi_position;

// Rules, a start and a goal. It never changes.
typedef struct hanoi_puzzle hanoi_puzzle;

// What checking an answer found. It never changes. A field that is null in its JSON form gives
// HANOI_NO_VALUE.
typedef struct hanoi_report hanoi_report;

// Options for any call that may search, which happens only on four or more pegs. Calls that use
// the same options at the same time share their memory limit.
typedef struct hanoi_search hanoi_search;

// The moves that solve a puzzle, or a slice of them, worked out only when asked for. Any move
// or position costs time linear in the disks, whatever its index. It never changes.
typedef struct hanoi_solution hanoi_solution;

// A cursor over a solution's text, in constant memory. Give each thread its own.
typedef struct hanoi_text hanoi_text;

// One move. It has padding, so compare its fields and not its bytes.
typedef struct {
    // The disk that moves; 1 is the smallest.
    uint32_t disk;
    // The peg that it leaves, from 0.
    uint8_t source;
    // The peg that it reaches, from 0.
    uint8_t target;
} hanoi_move;

// Hears how a search is going: no solution has fewer moves than `depth`, and the search holds
// `memory` bytes. It returns true to go on, or false to end the call with HANOI_CANCELLED. It
// must return: no longjmp or exception may leave it.
typedef bool (*hanoi_progress_callback)(void *context, uint64_t depth, uint64_t memory);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library that is linked, such as "1.2.3". The text is static.
const char *hanoi_version(void);

// The cause of this thread's latest failure, or "" if it has had none; never NULL. The text is
// the library's, and lasts until the thread's next failure. Its wording may change.
const char *hanoi_error_message(void);

// A builder with the defaults.
hanoi_status hanoi_builder_new(hanoi_builder **builder);

// Sets the number of disks, which may be left out where a position gives it. The limit is
// 1,000,000 on three pegs under free rules, and 10,000 otherwise.
hanoi_status hanoi_builder_disks(hanoi_builder *builder, uint32_t disks);

// Sets the number of pegs, from 3 to 26. Stacks give it too; words never do.
hanoi_status hanoi_builder_pegs(hanoi_builder *builder, uint32_t pegs);

// Sets the rules: "free", "cyclic", "linear", or arcs such as "AB,BC,CA,BA".
hanoi_status hanoi_builder_rules(hanoi_builder *builder, const char *rules);

// Sets the start, written as hanoi_puzzle_parse_position reads it.
hanoi_status hanoi_builder_start(hanoi_builder *builder, const char *start);

// Sets the goal, written as hanoi_puzzle_parse_position reads it.
hanoi_status hanoi_builder_goal(hanoi_builder *builder, const char *goal);

// Says that numbered pegs in the start and the goal count from HANOI_FIRST_PEG_ZERO or _ONE.
hanoi_status hanoi_builder_first_peg(hanoi_builder *builder, int first_peg);

// The puzzle, or a failure that names the part at fault. The builder can be used again.
hanoi_status hanoi_builder_build(const hanoi_builder *builder, hanoi_puzzle **puzzle);

// Frees a builder.
void hanoi_builder_free(hanoi_builder *builder);

// A tower of `disks` from peg A to peg C, on three pegs, with free moves.
hanoi_status hanoi_puzzle_classic(uint32_t disks, hanoi_puzzle **puzzle);

// The puzzle between two positions, under rules written as for hanoi_builder_rules.
hanoi_status hanoi_puzzle_new(const char *rules,
                              const hanoi_position *start,
                              const hanoi_position *goal,
                              hanoi_puzzle **puzzle);

// The number of disks.
hanoi_status hanoi_puzzle_disks(const hanoi_puzzle *puzzle, uint32_t *disks);

// The number of pegs.
hanoi_status hanoi_puzzle_pegs(const hanoi_puzzle *puzzle, uint32_t *pegs);

// The rules, as hanoi_builder_rules reads them.
hanoi_status hanoi_puzzle_rules(const hanoi_puzzle *puzzle,
                                char *buffer,
                                size_t capacity,
                                size_t *length);

// Where the disks stand at first.
hanoi_status hanoi_puzzle_start(const hanoi_puzzle *puzzle, hanoi_position **start);

// Where the disks must end.
hanoi_status hanoi_puzzle_goal(const hanoi_puzzle *puzzle, hanoi_position **goal);

// Reads a position of this puzzle: a word, largest disk first ("AAC"); stacks, bottom first
// ("[[3,2],[],[1]]"); one peg for the whole tower; or a word of digits ("113"), whose numbering
// `first_peg`, a hanoi_first_peg, gives.
hanoi_status hanoi_puzzle_parse_position(const hanoi_puzzle *puzzle,
                                         const char *text,
                                         int first_peg,
                                         hanoi_position **position);

// A solution: a shortest one where hanoi_solution_proven says so. `search` may be NULL.
hanoi_status hanoi_puzzle_solve(const hanoi_puzzle *puzzle,
                                const hanoi_search *search,
                                hanoi_solution **solution);

// The solution of a three-peg tower under free rules, with its moves made by `method`, a
// hanoi_method. Indexing, and streams that begin after the first move, use the formula.
hanoi_status hanoi_puzzle_solve_with(const hanoi_puzzle *puzzle,
                                     int method,
                                     hanoi_solution **solution);

// The fewest moves from `position` to the goal. It is exact, or a failure. `search` may be NULL.
hanoi_status hanoi_puzzle_distance(const hanoi_puzzle *puzzle,
                                   const hanoi_position *position,
                                   const hanoi_search *search,
                                   uint64_t *distance);

// The same, at any size.
hanoi_status hanoi_puzzle_distance_decimal(const hanoi_puzzle *puzzle,
                                           const hanoi_position *position,
                                           const hanoi_search *search,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

// Every move that begins a shortest way from `position` to the goal; none at the goal. There
// are at most HANOI_MAX_ALLOWED_MOVES. `search` may be NULL.
hanoi_status hanoi_puzzle_best_moves(const hanoi_puzzle *puzzle,
                                     const hanoi_position *position,
                                     const hanoi_search *search,
                                     hanoi_move *buffer,
                                     size_t capacity,
                                     size_t *count);

// Every legal move in `position`, by source peg and then by target peg. There are at most
// HANOI_MAX_ALLOWED_MOVES.
hanoi_status hanoi_puzzle_allowed_moves(const hanoi_puzzle *puzzle,
                                        const hanoi_position *position,
                                        hanoi_move *buffer,
                                        size_t capacity,
                                        size_t *count);

// The position after a move, as a new handle, or HANOI_ILLEGAL_MOVE with the reason.
hanoi_status hanoi_puzzle_apply(const hanoi_puzzle *puzzle,
                                const hanoi_position *position,
                                hanoi_move played,
                                hanoi_position **after);

// Frees a puzzle.
void hanoi_puzzle_free(hanoi_puzzle *puzzle);

// The position on `pegs` pegs whose disks, largest first, stand on the pegs in the array.
hanoi_status hanoi_position_from_pegs(const uint8_t *largest_first,
                                      size_t disks,
                                      uint32_t pegs,
                                      hanoi_position **position);

// The number of disks.
hanoi_status hanoi_position_disks(const hanoi_position *position, uint32_t *disks);

// The number of pegs.
hanoi_status hanoi_position_pegs(const hanoi_position *position, uint32_t *pegs);

// The peg of `disk`, or HANOI_OUT_OF_RANGE.
hanoi_status hanoi_position_peg_of(const hanoi_position *position, uint32_t disk, uint8_t *peg);

// The disks on `peg`, from the bottom up, or HANOI_OUT_OF_RANGE.
hanoi_status hanoi_position_stack(const hanoi_position *position,
                                  uint32_t peg,
                                  uint32_t *buffer,
                                  size_t capacity,
                                  size_t *count);

// The word: one letter a disk, largest first.
hanoi_status hanoi_position_to_string(const hanoi_position *position,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

// Whether two positions have the same pegs, with the same disks on them.
hanoi_status hanoi_position_equal(const hanoi_position *position,
                                  const hanoi_position *other,
                                  bool *equal);

// Frees a position.
void hanoi_position_free(hanoi_position *position);

// The sentence, such as "Move disk 1 from peg A to peg C". A capacity of 64 is always enough.
hanoi_status hanoi_move_to_string(hanoi_move played, char *buffer, size_t capacity, size_t *length);

// What found the whole solution.
hanoi_status hanoi_solution_solver(const hanoi_solution *solution, hanoi_solver *solver);

// The number of moves.
hanoi_status hanoi_solution_length(const hanoi_solution *solution, uint64_t *length);

// The same, at any size.
hanoi_status hanoi_solution_length_decimal(const hanoi_solution *solution,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

// Whether a theorem or a finished search shows that nothing is shorter.
hanoi_status hanoi_solution_proven(const hanoi_solution *solution, bool *proven);

// A length that no way between the solution's ends can beat: its own, where it is proven.
hanoi_status hanoi_solution_lower_bound(const hanoi_solution *solution, uint64_t *lower_bound);

// The same, at any size.
hanoi_status hanoi_solution_lower_bound_decimal(const hanoi_solution *solution,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

// The move at `index`; the first is at 0.
hanoi_status hanoi_solution_get(const hanoi_solution *solution, uint64_t index, hanoi_move *found);

// The same, at any size.
hanoi_status hanoi_solution_get_decimal(const hanoi_solution *solution,
                                        const char *index,
                                        hanoi_move *found);

// The position after that many moves, from none to all of them.
hanoi_status hanoi_solution_position_after(const hanoi_solution *solution,
                                           uint64_t moves,
                                           hanoi_position **position);

// The same, at any size.
hanoi_status hanoi_solution_position_after_decimal(const hanoi_solution *solution,
                                                   const char *moves,
                                                   hanoi_position **position);

// The number of moves after which the solution stands at `position`, or HANOI_NO_VALUE.
hanoi_status hanoi_solution_index_of(const hanoi_solution *solution,
                                     const hanoi_position *position,
                                     uint64_t *index);

// The same, at any size.
hanoi_status hanoi_solution_index_of_decimal(const hanoi_solution *solution,
                                             const hanoi_position *position,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length);

// The moves from index `first` up to but not including `end`, as lazy as the whole.
hanoi_status hanoi_solution_slice(const hanoi_solution *solution,
                                  uint64_t first,
                                  uint64_t end,
                                  hanoi_solution **slice);

// The same, at any size.
hanoi_status hanoi_solution_slice_decimal(const hanoi_solution *solution,
                                          const char *first,
                                          const char *end,
                                          hanoi_solution **slice);

// A form to save, which every later release reads, in any language. It is small where a formula
// gives the moves, and otherwise holds the moves or the steps that make them. It adds no NUL.
hanoi_status hanoi_solution_to_bytes(const hanoi_solution *solution,
                                     void *buffer,
                                     size_t capacity,
                                     size_t *count);

// Reads `size` bytes that hanoi_solution_to_bytes wrote, and refuses what has been damaged. It
// never searches for the moves: they are replayed, or a formula gives them.
hanoi_status hanoi_solution_from_bytes(const void *bytes, size_t size, hanoi_solution **solution);

// Frees a solution.
void hanoi_solution_free(hanoi_solution *solution);

// A cursor at the first move.
hanoi_status hanoi_solution_moves(const hanoi_solution *solution, hanoi_moves **moves);

// Writes the next moves and says how many: fewer than `capacity` only at the end, and then 0.
// A `capacity` of 0 is refused; a few thousand is fastest.
hanoi_status hanoi_moves_fill(hanoi_moves *moves,
                              hanoi_move *buffer,
                              size_t capacity,
                              size_t *count);

// Makes the move at `index` come next. The solution's length is allowed, and leaves no moves.
hanoi_status hanoi_moves_seek(hanoi_moves *moves, uint64_t index);

// The same, at any size.
hanoi_status hanoi_moves_seek_decimal(hanoi_moves *moves, const char *index);

// Frees a cursor over moves.
void hanoi_moves_free(hanoi_moves *moves);

// A cursor at the start of the moves as text, in `notation`, a hanoi_notation, with pegs written
// as `first_peg`, a hanoi_first_peg, says.
hanoi_status hanoi_solution_text(const hanoi_solution *solution,
                                 int notation,
                                 int first_peg,
                                 hanoi_text **text);

// Writes the next bytes and says how many: fewer than `capacity` only at the end, and then 0.
// Like fread, it adds no NUL and may stop inside a line. A `capacity` of 0 is refused.
hanoi_status hanoi_text_read(hanoi_text *text, char *buffer, size_t capacity, size_t *count);

// Frees a cursor over text.
void hanoi_text_free(hanoi_text *text);

// The default options.
hanoi_status hanoi_search_new(hanoi_search **search);

// Sets the most memory for searching, in bytes. The default is 2 GiB, and 0 skips the search.
// At the limit, solving gives the best legal solution that it has, marked as not proven.
// Unless it is set, or the search is exact, a check spends only about a second on distances.
hanoi_status hanoi_search_max_memory(hanoi_search *search, uint64_t bytes);

// Sets the most time for one call, in seconds. The default, INFINITY, is no limit. Running out of
// time is treated as reaching the memory limit, so 0 skips the search.
hanoi_status hanoi_search_timeout(hanoi_search *search, double seconds);

// Sets the most threads that one call uses. The default, 0, means one for each core. No result
// depends on it.
hanoi_status hanoi_search_threads(hanoi_search *search, uint32_t threads);

// Sets whether a solution that is not proven shortest is HANOI_LIMIT. By default it is not.
hanoi_status hanoi_search_exact(hanoi_search *search, bool exact);

// Has `callback` called on the calling thread as a search begins, and about every 20 ms while it
// runs. `context` may be NULL; it is only passed on, and must stay valid for as long as these
// options, or any handle made with them, are used.
hanoi_status hanoi_search_on_progress(hanoi_search *search,
                                      hanoi_progress_callback callback,
                                      void *context);

// Frees search options.
void hanoi_search_free(hanoi_search *search);

// A game at the puzzle's start.
hanoi_status hanoi_puzzle_game(const hanoi_puzzle *puzzle, hanoi_game **game);

// A second game with the same moves, which goes on by itself.
hanoi_status hanoi_game_copy(const hanoi_game *game, hanoi_game **copy);

// Where the disks stand now.
hanoi_status hanoi_game_position(const hanoi_game *game, hanoi_position **position);

// The moves played and not taken back, in order.
hanoi_status hanoi_game_moves(const hanoi_game *game,
                              hanoi_move *buffer,
                              size_t capacity,
                              size_t *count);

// Whether the disks stand at the goal. Play may go on from there.
hanoi_status hanoi_game_is_solved(const hanoi_game *game, bool *is_solved);

// Every legal move, by source peg and then by target peg. There are at most
// HANOI_MAX_ALLOWED_MOVES.
hanoi_status hanoi_game_allowed_moves(const hanoi_game *game,
                                      hanoi_move *buffer,
                                      size_t capacity,
                                      size_t *count);

// Moves the top disk of `source` to `target`, and gives that move; `played` may be NULL. A move
// against the rules changes nothing, and is HANOI_ILLEGAL_MOVE.
hanoi_status hanoi_game_play(hanoi_game *game,
                             uint32_t source,
                             uint32_t target,
                             hanoi_move *played);

// The rule that was broken, if this thread's latest failure was HANOI_ILLEGAL_MOVE; otherwise
// HANOI_NO_VALUE.
hanoi_status hanoi_error_fault(hanoi_fault_kind *kind);

// Takes back the last move, under any rules, and gives it as it was played; `undone` may be
// NULL. With no move to take back, it is HANOI_NO_VALUE.
hanoi_status hanoi_game_undo(hanoi_game *game, hanoi_move *undone);

// The first move of the best solution known from here; following hints reaches the goal. It
// solves once, and again only after the player leaves that solution. `search` may be NULL.
//
// It is never HANOI_LIMIT. It is HANOI_NO_VALUE at the goal, and where one-way rules leave only a
// search to find a way and that reaches its limit. With no way at all, it is HANOI_UNREACHABLE.
hanoi_status hanoi_game_hint(hanoi_game *game, const hanoi_search *search, hanoi_move *hint);

// Frees a game.
void hanoi_game_free(hanoi_game *game);

// The default options: any notation, with the numbering of pegs told by the moves themselves.
hanoi_status hanoi_check_options_new(hanoi_check_options **options);

// Says that numbered pegs count from HANOI_FIRST_PEG_ZERO or _ONE. Otherwise the first moves of a
// text tell the numbering, and moves that are not text count from 0.
hanoi_status hanoi_check_options_first_peg(hanoi_check_options *options, int first_peg);

// Takes text only in `notation`, a hanoi_notation, with nothing around it but white space.
hanoi_status hanoi_check_options_strict(hanoi_check_options *options, int notation);

// Takes a copy of `pattern`, which says how a move is written, as in "Ring {disk}: {source} >
// {target}". Every match in the answer is then a move, and nothing else is. "{}" matches any text
// within a line. Checking is HANOI_INVALID_INPUT unless it has {target} and one of the other two.
hanoi_status hanoi_check_options_pattern(hanoi_check_options *options, const char *pattern);

// Takes a copy of the `count` names that the answer has for the pegs, from A on. Nothing else is
// then taken for a peg. Checking is HANOI_INVALID_INPUT unless each peg has a name of its own.
hanoi_status hanoi_check_options_peg_names(hanoi_check_options *options,
                                           const char *const *names,
                                           size_t count);

// The same for the disks, smallest first. "3", "2", "1" makes disk 1 the largest.
hanoi_status hanoi_check_options_disk_names(hanoi_check_options *options,
                                            const char *const *names,
                                            size_t count);

// Sets whether only an `<answer>` block that ends the text counts, and every move in it.
hanoi_status hanoi_check_options_final(hanoi_check_options *options, bool final_block);

// Sets whether to keep the distance after each move, for hanoi_report_distances, at the cost of
// a distance query and some memory for each.
hanoi_status hanoi_check_options_distances(hanoi_check_options *options, bool distances);

// Takes a copy of `search`, for distances that need one. If it is exact, a distance that cannot
// be proven is HANOI_LIMIT; otherwise it is left out, with HANOI_NOTE_UNPROVEN.
hanoi_status hanoi_check_options_search(hanoi_check_options *options, const hanoi_search *search);

// Frees check options.
void hanoi_check_options_free(hanoi_check_options *options);

// Finds the answer in `size` bytes of text, reads its moves and plays them. The text is UTF-8, or
// UTF-16 with a byte order mark. A wrong answer is a report, and HANOI_OK. `options` may be NULL.
hanoi_status hanoi_puzzle_check(const hanoi_puzzle *puzzle,
                                const char *text,
                                size_t size,
                                const hanoi_check_options *options,
                                hanoi_report **report);

// A checker that has been fed nothing. `options` may be NULL.
hanoi_status hanoi_puzzle_checker(const hanoi_puzzle *puzzle,
                                  const hanoi_check_options *options,
                                  hanoi_checker **checker);

// Takes the next `size` bytes of text. Pieces may be split anywhere, even inside a character.
hanoi_status hanoi_checker_feed(hanoi_checker *checker, const char *text, size_t size);

// Takes the next `count` moves.
hanoi_status hanoi_checker_feed_moves(hanoi_checker *checker,
                                      const hanoi_move *moves,
                                      size_t count);

// Takes the next `count` moves without their disks: 2 * `count` pegs, each source followed by its
// target.
hanoi_status hanoi_checker_feed_pairs(hanoi_checker *checker, const uint8_t *pegs, size_t count);

// The report on the answer as it stands. More may be fed afterwards.
hanoi_status hanoi_checker_report(const hanoi_checker *checker, hanoi_report **report);

// Frees a checker.
void hanoi_checker_free(hanoi_checker *checker);

// How the answer did.
hanoi_status hanoi_report_verdict(const hanoi_report *report, hanoi_verdict *verdict);

// How many moves were read; 0 for an unreadable answer.
hanoi_status hanoi_report_moves(const hanoi_report *report, uint64_t *moves);

// How many moves come before the first illegal one.
hanoi_status hanoi_report_legal_moves(const hanoi_report *report, uint64_t *legal_moves);

// The position after the legal moves.
hanoi_status hanoi_report_position(const hanoi_report *report, hanoi_position **position);

// The distance from the start to the goal, where it is proven and there is a way.
hanoi_status hanoi_report_shortest(const hanoi_report *report, uint64_t *shortest);

// The same, at any size.
hanoi_status hanoi_report_shortest_decimal(const hanoi_report *report,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

// The distance from the report's position to the goal, where it is proven and there is a way.
hanoi_status hanoi_report_remaining(const hanoi_report *report, uint64_t *remaining);

// The same, at any size.
hanoi_status hanoi_report_remaining_decimal(const hanoi_report *report,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length);

// The distance to the goal after the legal move at `index`, from 0, if the options asked for it.
hanoi_status hanoi_report_distances(const hanoi_report *report, uint64_t index, uint64_t *distance);

// The same, at any size.
hanoi_status hanoi_report_distances_decimal(const hanoi_report *report,
                                            uint64_t index,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length);

// Whether the answer solves the puzzle in the fewest moves, where that is known.
hanoi_status hanoi_report_optimal(const hanoi_report *report, bool *optimal);

// The number, from 1, of the first legal move that does not shorten the distance, if any.
hanoi_status hanoi_report_first_detour(const hanoi_report *report, uint64_t *first_detour);

// Why the answer is illegal or unreadable, if it is.
hanoi_status hanoi_report_error_kind(const hanoi_report *report, hanoi_fault_kind *kind);

// The number, from 1, of the move at fault, if there is one.
hanoi_status hanoi_report_error_move(const hanoi_report *report, uint64_t *number);

// The line, from 1, of the text at fault, if there is one.
hanoi_status hanoi_report_error_line(const hanoi_report *report, uint64_t *line);

// What is wrong, for a person, if anything is. The wording may change.
hanoi_status hanoi_report_error_message(const hanoi_report *report,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

// Every hanoi_note that applies, joined by `|`.
hanoi_status hanoi_report_notes(const hanoi_report *report, uint32_t *notes);

// The first and last line, from 1, of the text that was taken as the answer, if any was.
hanoi_status hanoi_report_lines(const hanoi_report *report, uint64_t *first, uint64_t *last);

// With HANOI_NOTE_RELABELLED: what the answer's names were taken to mean, for a person. The
// wording may change.
hanoi_status hanoi_report_relabelling(const hanoi_report *report,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

// The report in one line, for a person. The wording may change.
hanoi_status hanoi_report_to_string(const hanoi_report *report,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

// The report as one JSON object, as `hanoi check --json` prints it.
hanoi_status hanoi_report_to_json(const hanoi_report *report,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

// Frees a report.
void hanoi_report_free(hanoi_report *report);

// A generator of puzzles with the builder's disks, pegs and rules. A start or a goal that the
// builder gives stays fixed; one that it leaves out is drawn at random.
hanoi_status hanoi_generator_new(const hanoi_builder *builder, hanoi_generator **generator);

// Asks for puzzles whose shortest solution has this many moves. They are varied, but not uniform.
hanoi_status hanoi_generator_distance(hanoi_generator *generator, uint64_t distance);

// The same, at any size.
hanoi_status hanoi_generator_distance_decimal(hanoi_generator *generator, const char *distance);

// Sets the seed, by default 0. It gives the same puzzles on every platform and in every language.
hanoi_status hanoi_generator_seed(hanoi_generator *generator, uint64_t seed);

// Takes a copy of `search`, for lengths that need one.
hanoi_status hanoi_generator_search(hanoi_generator *generator, const hanoi_search *search);

// A cursor over `count` puzzles.
hanoi_status hanoi_generator_generate(const hanoi_generator *generator,
                                      uint64_t count,
                                      hanoi_draws **draws);

// Frees a generator.
void hanoi_generator_free(hanoi_generator *generator);

// The next puzzle; HANOI_NO_VALUE after the last; HANOI_LIMIT where no new one can be found.
hanoi_status hanoi_draws_next(hanoi_draws *draws, hanoi_generated **generated);

// Frees a cursor over puzzles.
void hanoi_draws_free(hanoi_draws *draws);

// The puzzle.
hanoi_status hanoi_generated_puzzle(const hanoi_generated *generated, hanoi_puzzle **puzzle);

// The fewest moves that solve it, or HANOI_NO_VALUE where a search could not prove that.
hanoi_status hanoi_generated_shortest(const hanoi_generated *generated, uint64_t *shortest);

// The same, at any size.
hanoi_status hanoi_generated_shortest_decimal(const hanoi_generated *generated,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length);

// One JSON object, as `hanoi generate` prints it and `hanoi grade` reads it.
hanoi_status hanoi_generated_to_json(const hanoi_generated *generated,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

// Frees a generated puzzle.
void hanoi_generated_free(hanoi_generated *generated);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HANOI_H */
