# Configures blitloom inside another project: from a git URL, and from a folder. shared.sh builds it so.
source "$(dirname "$0")/common.sh"

copy_source copy
export GIT_CONFIG_GLOBAL=/dev/null
unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
git -C copy init --quiet --initial-branch=main
git -C copy add .
git -C copy -c user.name=test -c user.email= commit --quiet --message=copy

cmake -S consumer -B fetched -G Ninja -DGIT_URL="file://$work/copy" -DCMAKE_BUILD_TYPE=None

# It adds no programs, tests or installed files, and no flags but its headers' folder and the language level.
[ "$(grep -c '^build .*_EXECUTABLE_LINKER' fetched/build.ninja)" = 3 ]
grep -q 'Total Tests: 3' <(ctest --test-dir fetched -N)
cmake --install fetched --prefix "$work/prefix"
[ ! -e prefix ]
commands=$(grep '"command".*/by_[a-z]*\.dir/' fetched/compile_commands.json)
[ "$(wc -l <<<"$commands")" = 3 ]
finds_nothing -vxE -- '-I.*/blitloom-src/include|-std=gnu\+\+20|-o|-c' <(tr ' ' '\n' <<<"$commands" | grep '^-')

# The core needs only Highway, and the rest says what it lacks.
keep_only_modules libhwy
cmake -S consumer -B core $hide_headers -DFOLDER="$work/copy" -DLANGUAGES=CXX -DCORE_ALONE=ON -DBLITLOOM_CORE_ONLY=ON
refuses cmake -S consumer -B whole $hide_headers -DFOLDER="$work/copy" 2>errors
grep -q 'utf8proc was not found' errors
