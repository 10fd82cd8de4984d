# same_files.sh HOST-PROGRAM [EMULATOR...] PORT-PROGRAM: two builds of the blitloom program must write the same files.
# Pictures are compared as BMP, since two versions of a deflate library make different PNGs of the same pixels.
set -eu
assets=$(cd "$(dirname "$0")/../../examples/assets" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8

# use FOLDER PROGRAM...
use() {
    mkdir "$work/$1"
    cd "$work/$1"
    shift
    cp -R "$assets" "Höhle 地図"
    map="Höhle 地図/level.tmx"

    echo old >größe.bmp
    "$@" render "$map" größe.bmp --scale 0.37
    "$@" render "$map" - --region 40,40,90,70 >piped.png
    "$@" convert piped.png SPRITE.PUT
    "$@" convert SPRITE.PUT back --mode 13
    "$@" convert back/SPRITE.PUT-000.png AGAIN.BAS
    rm -r piped.png back

    if "$@" render 地図.tmx größe.bmp 2>errors; then
        return 1
    fi
    grep -q '地図.tmx: cannot read: No such file' errors
    rm errors
}

use host "$1"
shift
use port "$@"
diff -r "$work/host" "$work/port"
