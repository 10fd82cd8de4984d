# Builds shared libraries with plain CMake and no SDL, and uses them once the source and the build are gone.
source "$(dirname "$0")/common.sh"

copy_source copy
cmake -S copy -B made "${quick_build[@]}" -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON -DCMAKE_INSTALL_LIBDIR=lib/deeper
cmake --build made --parallel 2
cmake --install made --prefix "$work/first" >/dev/null
rm -r copy made
mv first prefix

grep -q "libblitloom_core.so.* => $work/prefix" <(ldd "$work/prefix/bin/blitloom")
renders_a_map prefix/bin/blitloom
refuses prefix/bin/blitloom view assets/level.tmx 2>errors
grep -q "without the viewer" errors

# Shared libraries bring their own dependencies.
mkdir no-modules
export PKG_CONFIG_LIBDIR=$work/no-modules PKG_CONFIG_PATH=
consume both -Dblitloom_DIR="$work/prefix/lib/deeper/cmake/blitloom" -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON
consume_with_pkg_config "$work/prefix"
