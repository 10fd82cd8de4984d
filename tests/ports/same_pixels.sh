# same_pixels.sh HOST-PROGRAM [EMULATOR...] PORT-PROGRAM: two builds of scenes.cpp must print the same digests.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

env -u BLITLOOM_ISA "$1" >"$work/host"
shift
"$@" >"$work/port"
test -s "$work/host"
diff --strip-trailing-cr "$work/host" "$work/port"
