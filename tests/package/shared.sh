# Builds shared libraries inside another project, without the optional file formats. Then it installs them, and uses
# them once the source and the build are gone. This is the one package test that compiles blitloom again.
source "$(dirname "$0")/common.sh"

copy_source copy
consume made -DFOLDER="$work/copy" -DBUILD_SHARED_LIBS=ON -DBLITLOOM_PROGRAM=ON -DBLITLOOM_INSTALL=ON \
    -DBLITLOOM_WITH_{FONTCONFIG,FREETYPE,GIF,ISAL,JPEG,PCRE2,WEBP,ZSTD}=OFF \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS=-DHWY_COMPILE_ONLY_STATIC \
    -DCMAKE_INSTALL_LIBDIR=lib/deeper
cmake --install made --prefix "$work/first" >/dev/null
rm -r copy made
mv first prefix

grep -q "libblitloom_core.so.* => $work/prefix" <(ldd "$work/prefix/bin/blitloom")
renders_a_map prefix/bin/blitloom

# A file that needs a library which was left out is refused with the reason.
finds_nothing -E 'lib(gif|jpeg|pcre2|webp|zstd)' <(readelf -d prefix/lib/deeper/libblitloom.so)
echo "<map width='1' height='1' tilewidth='8' tileheight='8'><imagelayer><image source='$source/fuzz/seeds/images/plain.gif'/>
</imagelayer></map>" >gif.tmx
refuses prefix/bin/blitloom render gif.tmx gif.png 2>errors
grep -q 'built without' errors

# Every C function and all that the manual calls is exported, and the insides are not.
nm -DC --defined-only prefix/lib/deeper/libblitloom*.so >exported
for function in $(grep -rhoP '^\w.*\b\Kblitloom_\w+(?=\()' prefix/include/blitloom/c | sort -u); do
    grep -qw "$function" exported || grep -rqE "^static .*\b$function\(" prefix/include/blitloom/c ||
        { echo "$function lacks BLITLOOM_API" >&2 && false; }
done
$CXX "${manual_objects[@]}" prefix/lib/deeper/libblitloom*.so $(pkg-config --libs sdl2) -o manual
finds_nothing N_SCALAR exported

# Shared libraries bring their own dependencies.
keep_only_modules
consume both -Dblitloom_DIR="$work/prefix/lib/deeper/cmake/blitloom" $hide_headers
consume_with_pkg_config "$work/prefix"
