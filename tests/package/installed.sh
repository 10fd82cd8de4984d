# Installs this build, moves it, and uses it in every way that an installed library is used.
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix "$work/first" >/dev/null
mv first prefix
finds_nothing -rIF -e "$source" -e "$build" -e "$work" prefix

renders_a_map prefix/bin/blitloom
# Loading SDL takes longer than a small export.
finds_nothing SDL <(ldd prefix/bin/blitloom)

# Our headers include only each other and the standard library, and the umbrella has all but the window's and a helper for messages.
finds_nothing -vE '#include <(blitloom/.*|[a-z_]+|std(bool|def|int)\.h)>' <(grep -r '^ *# *include' prefix/include/blitloom)
$CXX -std=c++20 -Iprefix/include -M -x c++ prefix/include/blitloom/blitloom.hpp >included
for header in $(find prefix/include/blitloom -name '*.hpp' ! -name window.hpp ! -name input.hpp); do
    grep -qF "$header" included
done

found=-DCMAKE_PREFIX_PATH=$work/prefix
consume both "$found"
consume c-alone "$found" -DLANGUAGES=C -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
consume_with_pkg_config "$work/prefix"

# With nothing but Highway, the core links, and asking for the rest says what is missing.
if [ -z "$(find prefix -name 'libblitloom.so')" ]; then
    keep_only_modules libhwy
    consume core-alone "$found" $hide_headers -DLANGUAGES=CXX -DCORE_ALONE=ON
    refuses cmake -S consumer -B lacking "$found" $hide_headers -DLANGUAGES=CXX -DCOMPONENTS=blitloom 2>errors
    grep -q pugixml errors
fi
