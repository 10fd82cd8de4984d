# What the package tests share. Each works in an empty folder. Its arguments are blitloom's build folder, and the
# objects compiled from the manual's code.
set -eEuo pipefail
trap 'echo "failed at ${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >&2' ERR

build=$1
manual_objects=("${@:2}")
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$source/tests/package/consumer" "$source/examples/assets" .

# Runs a command that must fail.
refuses() {
    if "$@"; then
        echo "succeeded, but should not have: $*" >&2
        return 1
    fi
}

# Takes grep's arguments, and succeeds only if grep ran and found nothing.
finds_nothing() {
    local status=0
    grep "$@" || status=$?
    [ $status = 1 ]
}

# copy_source FOLDER
copy_source() {
    mkdir "$1"
    cp -R "$source"/{CMakeLists.txt,LICENSE,apps,cmake,include,src} "$1"
}

# Hides every library but those of these pkg-config modules from CMake, which must also be given $hide_headers.
hide_headers=-DCMAKE_IGNORE_PATH=/usr/include
keep_only_modules() {
    mkdir modules
    for module; do
        cp "$(pkg-config --path "$module")" modules
    done
    export PKG_CONFIG_LIBDIR=$work/modules PKG_CONFIG_PATH=
}

# consume FOLDER CMAKE-ARGUMENTS...: builds the consumers with CMake, and runs them.
consume() {
    cmake -S consumer -B "$@"
    cmake --build "$1" --parallel 2
    ctest --test-dir "$1" --output-on-failure --no-tests=error
}

# consume_with_pkg_config PREFIX
consume_with_pkg_config() (
    PKG_CONFIG_PATH=$(dirname "$(find "$1" -name blitloom.pc)")${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    export PKG_CONFIG_PATH
    LD_LIBRARY_PATH=$(pkg-config --variable=libdir blitloom)${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    export LD_LIBRARY_PATH
    for module in "${PKG_CONFIG_PATH%%:*}"/blitloom*.pc; do
        finds_nothing -vE '^-I.*/include(/blitloom-win32)?$' <(pkg-config --cflags "$module" | xargs -n1)
    done
    $CC -std=c99 -pedantic -Wall -Wextra -Werror consumer/whole.c $(pkg-config --cflags --libs blitloom) -o by-c
    $CXX -std=c++20 -Wall -Wextra -Werror consumer/whole.cpp $(pkg-config --cflags --libs blitloom) -o by-cpp
    $CXX -std=c++20 consumer/core.cpp $(pkg-config --cflags --libs blitloom-core) -o by-core
    ./by-c
    ./by-cpp
    ./by-core
)

# renders_a_map PROGRAM: as the program in the build folder does. A PNG would depend on the deflate library.
renders_a_map() {
    "$build/bin/blitloom" render assets/level.tmx expected.bmp
    "$1" render assets/level.tmx level.bmp
    cmp level.bmp expected.bmp
}
