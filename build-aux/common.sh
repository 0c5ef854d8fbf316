# SPDX-License-Identifier: MIT
# shellcheck shell=bash

# What the scripts that build Muster share: Debian's names for what it needs, and how to get them.

source_dir=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

declare -A packages=(
  [build]="adwaita-icon-theme build-essential fonts-cantarell fonts-ebgaramond gettext
           gobject-introspection libadwaita-1-dev libgirepository1.0-dev libgmime-3.0-dev
           libgtk-4-bin libgtk-4-dev libjson-glib-dev libmd4c-dev librsvg2-common libxml2-dev
           libxml2-utils meson pkg-config shared-mime-info zlib1g-dev"
  [test]="appstream at-spi2-core chromium chromium-driver dbus-x11 desktop-file-utils
          flatpak-builder gi-docgen git imagemagick libx11-dev locales man-db openbox poppler-utils
          python3-gi python3-selenium time x11-utils xauth xdotool xvfb"
  [fuzz]="clang libclang-rt-dev llvm"
  [lint]="clang-format clang-tidy-22 eslint flake8 mypy shellcheck"
  # These are conda-forge's names.
  [latest-gtk]="adwaita-icon-theme expat glib gtk4>=4.22 json-glib libadwaita>=1.9 libxml2-devel zlib"
)

say() {
  printf '%s\n' "$*" | fold -s -w 100 >&2
}

# list_packages GROUP...
list_packages() {
  local group
  for group; do
    xargs -n 1 <<<"${packages[$group]}"
  done
}

is_installed() {
  dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# install_packages GROUP...
install_packages() {
  local name missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes)

  if ! command -v apt-get >/dev/null; then
    say "This system has no apt. If anything is missing, install its counterparts of these" \
      "Debian packages: $(list_packages "$@" | xargs)"
    return
  fi

  for name in $(list_packages "$@"); do
    is_installed "$name" || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing with apt: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "There is no sudo here. Install those packages as root, then try again."
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi

  # One broken source fails the update, though the others may hold all that is needed.
  "${apt[@]}" update >&2 || say "Going on with the package lists as they are."
  "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2
}

# set_up BUILD_DIR [MESON_OPTION...]
set_up() {
  [[ -f $1/build.ninja ]] || meson setup "$1" "$source_dir" "${@:2}" >&2
}
