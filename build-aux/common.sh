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

# project_files: every file that is in git or would be added to it, from the root.
project_files() {
  local file
  git -C "$root" ls-files --cached --others --exclude-standard | LC_ALL=C sort -u |
    while read -r file; do
      [ ! -f "$root/$file" ] || echo "$file"
    done
}

# make_scratch: sets $scratch to a folder that is removed on exit.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}
