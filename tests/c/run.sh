#!/bin/sh
# Tests the header, the exported symbols, the examples and the library in the directory $1.
# `make test-c` calls it, from the root of the project.
set -eu
library=$1
out=$library/tests
warnings="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror"
mkdir -p "$out"

fail() { echo "FAILED: $*" >&2; exit 1; }

build() {
    program=$1; shift
    # shellcheck disable=SC2086
    $CC -std=c99 -O1 -g $warnings -Iinclude "$@" -o "$out/$program" \
        -L"$library" -Wl,-rpath,"$library" -lhanoi -pthread
}

# A program that leaves by exit() still holds its handles, so only lost blocks are errors.
run() {
    program=$out/$1; shift
    if [ "$VALGRIND" = 1 ]; then
        tests/limit 900 valgrind --quiet --error-exitcode=99 --fair-sched=yes --leak-check=full \
            --show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect \
            "$program" "$@"
    else
        tests/limit 900 "$program" "$@"
    fi
}

# refuses STATUS CAUSE PROGRAM ARGUMENT...
refuses() {
    expected=$1 cause=$2 status=0; shift 2
    run "$@" 2>"$out/stderr" || status=$?
    if [ $status != "$expected" ] || ! grep -q "$cause" "$out/stderr"; then
        fail "$* gave status $status and: $(cat "$out/stderr")"
    fi
}

echo "the header compiles alone, and no enum shrinks under -fshort-enums"
enums=$(sed -n -e 's/^enum \(hanoi_[a-z_]*\).*/\1/p' -e 's/^} \(hanoi_[a-z_]*\);/\1/p' include/hanoi.h)
{
    echo '#include <hanoi.h>'
    for name in $enums; do
        [ "$name" = hanoi_move ] || echo "typedef char wide_${name}[sizeof($name) == 4 ? 1 : -1];"
    done
} >"$out/header.c"
grep -q wide_hanoi_verdict "$out/header.c" || fail "the header's enums were not found"
alone="$warnings -Iinclude -fshort-enums -fsyntax-only"
# shellcheck disable=SC2086
$CC -std=c99 $alone -Wstrict-prototypes "$out/header.c"
if command -v "${CXX%% *}" >/dev/null; then
    # shellcheck disable=SC2086
    $CXX -std=c++11 $alone -x c++ "$out/header.c"
else
    echo "skipped as C++: there is no C++ compiler"
fi

echo "the header, the library and symbols.txt have the same symbols"
$EXPORTS | awk '{ sub(/^_hanoi/, "hanoi", $3); print $3 }' | LC_ALL=C sort >"$out/exported"
grep -v '^ *//' include/hanoi.h | grep -o 'hanoi_[a-z0-9_]*(' | tr -d '(' | LC_ALL=C sort >"$out/declared"
diff "$out/declared" "$out/exported" || fail "the header and the library differ"
if [ "${HANOI_BLESS:-}" = 1 ]; then cp "$out/exported" tests/c/symbols.txt; fi
diff tests/c/symbols.txt "$out/exported" || fail "the symbols changed: HANOI_BLESS=1 accepts that"
while read -r symbol; do
    grep -qw "$symbol" tests/c/*.c || fail "no test calls $symbol"
done <"$out/exported"

echo "the examples"
build solve crates/hanoi-ffi/examples/solve.c
build hint crates/hanoi-ffi/examples/hint.c
build game crates/hanoi-ffi/examples/game.c
$CC -O1 bench/baselines/textbook.c -o "$out/textbook"
for disks in 0 3 13; do
    run solve $disks >"$out/stdout"
    "$out/textbook" $disks | cmp - "$out/stdout"
done
refuses 2 usage solve -1
refuses 3 1,000,000 solve 4294967299
if [ -c /dev/full ]; then refuses 2 "cannot write" solve 64 >/dev/full; fi
run hint AB BA >"$out/stdout"
diff - "$out/stdout" <<'END'
Moves left: 3
Best: Move disk 2 from peg A to peg C
As good: Move disk 1 from peg B to peg C
END
refuses 1 unreachable hint AA CC AB,BC
echo "ab AB hint undo help AC AB CB AC BA BC AC" | run game >"$out/stdout"
diff - "$out/stdout" <<'END'
AAA
AAB
No: disk 2 cannot go on the smaller disk 1 on peg B
AAB
Try BC
AAA
Type two pegs such as AC, or undo, or hint
AAC
ABC
ABB
CBB
CBA
CCA
CCC
Solved!
END

build suite tests/c/*.c
if [ "$VALGRIND" = 1 ]; then run suite tests/vectors quick; else run suite tests/vectors; fi
