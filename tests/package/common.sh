# What the package tests share. Each takes blitloom's build folder as its argument, and works in an empty folder.
set -eEuo pipefail
trap 'echo "failed at ${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >&2' ERR

build=$1
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$source/tests/package/consumer" "$source/examples/assets" .

# Where blitloom has to be compiled again: not optimised, and for one instruction set.
quick_build=(-DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON "-DCMAKE_CXX_FLAGS=-O0 -DHWY_COMPILE_ONLY_STATIC")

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
    $CC -std=c99 -pedantic -Wall -Wextra -Werror consumer/whole.c $(pkg-config --cflags --libs blitloom) -o by-c
    $CXX -std=c++20 -Wall -Wextra -Werror consumer/whole.cpp $(pkg-config --cflags --libs blitloom) -o by-cpp
    $CXX -std=c++20 consumer/core.cpp $(pkg-config --cflags --libs blitloom-core) -o by-core
    ./by-c
    ./by-cpp
    ./by-core
)

# renders_a_map PROGRAM: as the program in the build folder does.
renders_a_map() {
    "$build/bin/blitloom" render assets/level.tmx expected.png
    "$1" render assets/level.tmx level.png
    cmp level.png expected.png
}
