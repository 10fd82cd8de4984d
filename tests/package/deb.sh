# Makes the .deb, and has dpkg install it under a root of its own that knows this machine's packages.
source "$(dirname "$0")/common.sh"

cpack --config "$build/CPackConfig.cmake" -B made >/dev/null
package=$(echo made/blitloom_*.deb)

mkdir -p root/var/lib/dpkg/{info,updates}
cp /var/lib/dpkg/status root/var/lib/dpkg
echo 1 >root/var/lib/dpkg/info/format
dpkg --root="$work/root" --log=/dev/null --force-not-root --force-bad-path --path-include='*' --install "$package" \
    2>dpkg.log || { tail dpkg.log && false; }
renders_a_map root/usr/bin/blitloom

# names FIELD PATTERN: whether the package's field names the package that holds such a file.
names() {
    local owner
    owner=$(dpkg-query --search "$2" | sed -n '1s/:.*//p')
    dpkg-deb --field "$package" "$1" | tr -s ', ' '\n' | grep -xF "$owner" >/dev/null ||
        { echo "$1 lacks $owner" >&2 && false; }
}
for library in libSDL2-2.0.so.0 \
    $(readelf -d root/usr/bin/blitloom | sed -n '/libblitloom/d; s/.*NEEDED.*\[\(.*\)\]/\1/p'); do
    names Depends "*/$($CC -print-multiarch)/$library"
done
for library in $(cat $(find root -name '*.pc') | grep -oP ' -l\K(?!blitloom|(stdc\+\+|m|dl)( |$))\S+' | sort -u); do
    names Recommends "*/$($CC -print-multiarch)/lib$library.so"
done

for command in render view convert info; do
    grep -q "$command" root/usr/share/man/man1/blitloom.1
    grep -q "$command" root/usr/share/zsh/vendor-completions/_blitloom
done
completed=$(bash -c '
    source root/usr/share/bash-completion/completions/blitloom
    COMP_WORDS=(blitloom view --zo) COMP_CWORD=2
    $(complete -p blitloom | sed "s/.*-F \([^ ]*\).*/\1/") blitloom --zo view
    echo "${COMPREPLY[@]}"')
[ "$completed" = --zoom ]
