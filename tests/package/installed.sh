# Installs this build, moves it, and uses it in every way that an installed library is used.
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix "$work/first" >/dev/null
mv first prefix
finds_nothing -rIF -e "$source" -e "$build" -e "$work" prefix

renders_a_map prefix/bin/blitloom
# Loading SDL takes longer than a small export.
finds_nothing SDL <(ldd prefix/bin/blitloom)

# Our headers include only each other and the standard library, and the umbrella has all of them.
finds_nothing -vE '#include <(blitloom/.*|[a-z_]+|std(bool|def|int)\.h)>' <(grep -r '^ *# *include' prefix/include)
$CXX -std=c++20 -Iprefix/include -M -x c++ prefix/include/blitloom/blitloom.hpp >included
for header in $(find prefix/include -name '*.hpp'); do
    grep -qF "$header" included
done

found=-DCMAKE_PREFIX_PATH=$work/prefix
consume both "$found"
consume c-alone "$found" -DLANGUAGES=C
consume_with_pkg_config "$work/prefix"

# With nothing but Highway, the core links, and asking for the rest says what is missing.
if [ -z "$(find prefix -name 'libblitloom.so')" ]; then
    mkdir no-modules
    export PKG_CONFIG_LIBDIR=$work/no-modules PKG_CONFIG_PATH=
    consume core-alone "$found" -DLANGUAGES=CXX -DCORE_ALONE=ON
    refuses cmake -S consumer -B lacking "$found" -DLANGUAGES=CXX -DCOMPONENTS=blitloom 2>errors
    grep -q spng errors
fi
