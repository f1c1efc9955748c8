#!/usr/bin/env bash
# Installs the build in $1 into an empty prefix and uses it from another folder, as a user would.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

# Moving the prefix shows that nothing remembers where it was installed.
cmake --install "$build" --prefix "$scratch/first" >/dev/null
prefix=$scratch/prefix
mv "$scratch/first" "$prefix"
example=$prefix/share/oddscope/examples/box-office.oddscope
mkdir "$scratch/work" && cd "$scratch/work"

# No installed file may name the source or the build tree; where the system allows it, both are hidden too.
if grep -rlF -e "$root/" -e "$build/" "$prefix"; then
    exit 1
fi
hidden() {
    if unshare --map-root-user --mount true 2>/dev/null; then
        # shellcheck disable=SC2016 # the inner shell expands them
        unshare --map-root-user --mount sh -ec 'mount -t tmpfs none "$1"; mount -t tmpfs none "$2"; shift 2; exec "$@"' \
            sh "$build" "$root" "$@"
    else
        "$@"
    fi
}

hidden "$prefix/bin/oddscope-cli" compile "$example" --json | grep -q '"impossible":"0"'

# The window manages without the layout helper, so a wrapper records that it was found and ran to the end.
helper=$prefix/libexec/oddscope/oddscope-layout
mv "$helper" "$helper.real"
# shellcheck disable=SC2016 # the wrapper expands them
printf '#!/bin/sh\n"$0.real" "$@" && touch "$0.ran"\n' >"$helper"
chmod +x "$helper"
QT_QPA_PLATFORM=offscreen hidden "$prefix/bin/oddscope" "$example" --compile --screenshot window.png
[[ -s window.png && -e $helper.ran ]]

grep -q -- '\\-\\-threshold' "$prefix/share/man/man1/oddscope-cli.1"
# shellcheck source=packaging/completion.bash
source "$prefix/share/bash-completion/completions/oddscope-cli"
COMP_WORDS=(oddscope-cli compile --thres) COMP_CWORD=2
_oddscope "$prefix/bin/oddscope-cli" --thres compile
[[ ${COMPREPLY[*]} == --threshold ]]

# Each public header compiles alone, so none needs one that is not installed.
(cd "$prefix/include/oddscope" && find core -name '*.h') >headers.txt
[[ $(wc -l <headers.txt) == $(grep -c '\.h$' "$root/cmake/PublicHeaders.cmake") ]]
xargs -P 2 -I {} "${CXX:-c++}" -std=c++20 -fsyntax-only -I "$prefix/include/oddscope" -include {} -x c++ /dev/null <headers.txt

# The example in docs/library.md, built against the installed package.
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p}" "$root/docs/library.md"; }
block cpp >main.cpp
block cmake >CMakeLists.txt
hidden cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
hidden cmake --build build >/dev/null
[[ $(build/example "$example") == "$(block text)" ]]
