# How ./dev gets what it needs. Each function does nothing when that is there already.

# install_packages GROUPS: installs groups of debian-packages.txt, which are joined by "|".
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "dev: this is not Debian, so install the equivalents of cmake/debian-packages.txt yourself" >&2
        return
    fi
    missing=
    for package in $(sed -nE "s/^($1) //p" cmake/debian-packages.txt); do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "dev: installing$missing"
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

# unpack_sources PACKAGE...: unpacks each of Debian's source packages as build/ports/sources/PACKAGE. The system's
# sources are read as lists of source packages, from copies, so its own settings stay as they are.
unpack_sources() (
    apt=$PWD/build/ports/apt
    mkdir -p build/ports/sources "$apt/lists/partial" "$apt/sources"
    cd build/ports/sources
    apt_get() {
        apt-get -qq -o Dir::Etc::SourceList="$apt/sources/main.list" -o Dir::Etc::SourceParts="$apt/sources" \
            -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
    }
    updated=
    for package; do
        [ ! -d "$package" ] || continue
        if [ -z "$updated" ]; then
            for list in $(grep -ls '/debian\b' /etc/apt/sources.list /etc/apt/sources.list.d/*); do
                sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$apt/sources/debian-${list##*/}"
            done
            apt_get update
            updated=yes
        fi
        echo "dev: unpacking the source of $package"
        apt_get source "$package" >/dev/null
        rm "$package"_*
        mv "$package"-* "$package"
    done
)

# install_from_conda FOLDER MICROMAMBA-ARGUMENT...: installs conda-forge's packages into a folder of their own.
install_from_conda() {
    folder=$1
    shift
    [ "$(cat "$folder/installed" 2>/dev/null)" != "$*" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "dev: this needs micromamba, to install from conda-forge: $*" >&2
        exit 1
    fi
    echo "dev: installing into $folder: $*"
    rm -rf "$folder"
    micromamba create --yes --prefix "$PWD/$folder" --channel conda-forge "$@" >/dev/null
    echo "$*" >"$folder/installed"
}
