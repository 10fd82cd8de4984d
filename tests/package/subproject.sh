# Builds blitloom inside another project: from a git URL, and from a folder.
source "$(dirname "$0")/common.sh"

copy_source copy
export GIT_CONFIG_GLOBAL=/dev/null
unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
git -C copy init --quiet --initial-branch=main
git -C copy add .
git -C copy -c user.name=test -c user.email= commit --quiet --message=copy

consume fetched "${quick_build[@]}" -DGIT_URL="file://$work/copy" -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON

# It adds no programs, tests or installed files, and no flags but its headers' folder and the language level.
[ "$(find fetched -type f -perm -u+x ! -path '*/CMakeFiles/*' ! -path '*/blitloom-src/*' | wc -l)" = 3 ]
grep -q 'Total Tests: 3' <(ctest --test-dir fetched -N)
cmake --install fetched --prefix "$work/prefix"
[ ! -e prefix ]
commands=$(grep '"command".*/by_[a-z]*\.dir/' fetched/compile_commands.json)
[ "$(wc -l <<<"$commands")" = 3 ]
finds_nothing -vxE -- '-O0|-DHWY_COMPILE_ONLY_STATIC|-I.*/blitloom-src/include|-std=gnu\+\+20|-o|-c' \
    <(tr ' ' '\n' <<<"$commands" | grep '^-')

mkdir no-modules
export PKG_CONFIG_LIBDIR=$work/no-modules PKG_CONFIG_PATH=
consume added "${quick_build[@]}" -DFOLDER="$work/copy" -DLANGUAGES=CXX -DCORE_ALONE=ON -DBLITLOOM_CORE_ONLY=ON
