# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
#
# Sourced by the scripts beside it.
set -euo pipefail

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

# need GROUP...
need() {
  "$root/build-aux/install-packages" "$@"
}

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    return 1
  }
}

# configure FOLDER [MESON OPTION]...
configure() {
  local folder=$1
  shift
  if [ ! -f "$folder/build.ninja" ]; then
    quietly meson setup "$folder" "$root" "$@"
  elif [ $# -gt 0 ]; then
    quietly meson configure "$folder" "$@"
  fi
}

# project_files: every file that is in git or would be added to it, or every file of a tarball.
project_files() (
  cd "$root"
  if [ -e .git ]; then
    git ls-files --cached --others --exclude-standard
  else
    find . \( -path './_build*' -o -path ./build \) -prune -o -type f -printf '%P\n'
  fi | LC_ALL=C sort -u | while read -r file; do
    [ ! -f "$file" ] || echo "$file"
  done
)

# make_scratch: sets $scratch to a folder that is removed on exit.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# as_root COMMAND...
as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, then try again: $*" >&2
    return 1
  fi
}

# play_on_both_displays PREFIX
play_on_both_displays() {
  local status=0
  "$root/build-aux/play-installed" "$1" x11 &
  "$root/build-aux/play-installed" "$1" wayland || status=1
  wait $! && return $status
}
