# shellcheck shell=bash
# What the scripts share: Debian's package names, installing them, and building.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")

# shellcheck disable=SC2034 # Each script uses some of the lists.
{
  program_packages=(
    gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev libgmp-dev
    libjson-glib-dev libpng-dev libxml2-utils desktop-file-utils shared-mime-info locales
    adwaita-icon-theme librsvg2-common fonts-noto-cjk
  )
  test_packages=(
    python3 python3-dbus python3-gi python3-pil xvfb openbox xdotool xclip wmctrl dbus-daemon
    at-spi2-core poppler-utils appstream chromium chromium-driver chromium-sandbox
  )
  bundle_packages=(
    flatpak flatpak-builder appstream appstream-compose librsvg2-common elfutils
    ca-certificates
  )
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the packages that are missing. Without apt it can only name them.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's versions of these Debian packages: $*" >&2
    return
  fi
  local package missing=()
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -x installed >/dev/null || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}"
  # One unreachable source need not stop us; the install fails if it matters.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q --no-install-recommends "${missing[@]}"
}

# Newer versions of glibc translate nothing in a C locale, and a bare system has no other.
need_locale() {
  [[ $(locale -a) =~ (ko_KR|en_US|en_GB)\.utf8 ]] && return
  export LOCPATH=$root/build/locale
  [[ -d $LOCPATH/en_US.UTF-8 ]] && return
  mkdir -p "$LOCPATH"
  localedef -i en_US -f UTF-8 "$LOCPATH/en_US.UTF-8"
}

# Builds the targets in build/.
build() {
  [[ -f $root/build/build.ninja ]] || meson setup "$root/build" "$root"
  ninja -C "$root/build" "$@"
}
