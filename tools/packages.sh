# shellcheck shell=bash
# The Debian and Ubuntu packages that each script needs, and how missing ones are installed.
# An entry COMMAND:PACKAGE is satisfied by that command on PATH, wherever it came from.
# shellcheck disable=SC2034

build_packages=(
  g++:g++ cmake:cmake ninja:ninja-build ld.lld:lld
  libboost-dev libboost-filesystem-dev libyaml-cpp-dev libfmt-dev libcli11-dev nlohmann-json3-dev
  libxxhash-dev libseccomp-dev libpugixml-dev libminizip-dev zlib1g-dev
  libicu-dev libutf8proc-dev libmd-dev
)
# Ubuntu 22.04 and the systems built on it lack this, which only Library Checker's problems need.
grep -qs jammy /etc/os-release || build_packages+=(libtomlplusplus-dev)
test_packages=(
  "${build_packages[@]}" libgtest-dev libgmock-dev
  javac:default-jdk-headless python3:python3 rustc:rustc perl:perl node:nodejs go:golang-go pypy3:pypy3
  mcs:mono-mcs parallel:parallel git:git chromium:chromium groff:groff-base zsh:zsh fish:fish gdb:gdb vim
)
packaging_packages=(dpkg-shlibdeps:dpkg-dev file:file)
check_packages=(
  "${test_packages[@]}" clang++:clang clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck
  mypy:mypy pyflakes3:pyflakes3 perlcritic:libperl-critic-perl eslint:eslint rustfmt:rustfmt libclang-rt-dev
)

has_package() {
  if [[ $1 == *:* ]]; then
    command -v "${1%%:*}" >/dev/null
  else
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
  fi
}

# Without apt there is no telling which libraries are present, so CMake's search decides.
has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# The compilers and libraries of older releases cannot build the judge. Whoever sets CXX has brought their own.
refuse_old_release() {
  local id version
  # shellcheck source=/dev/null
  read -r id version < <(source /etc/os-release 2>/dev/null && echo "${ID-} ${VERSION_ID-}") || return 0
  [[ -z ${CXX-} && "$id $version" =~ ^(debian\ ([0-9]|1[01])|ubuntu\ (1[0-9]|2[01])\.[0-9]+)$ ]] || return 0
  echo "judge cannot be built on ${id^} $version. It needs Debian 12, Ubuntu 22.04 or a later release." >&2
  return 2
}

list_packages() {
  echo "Install your system's equivalents of these Debian packages, then run this again:" >&2
  echo "  ${*#*:}" >&2
}

install_packages() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    if has_apt || [[ $entry == *:* ]]; then
      has_package "$entry" || missing+=("${entry#*:}")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ! has_apt; then
    list_packages "$@"
    return 2
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing, and there is no sudo. As root, run:" >&2
      echo "  apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi

  echo "Installing packages: ${missing[*]}" >&2
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300) log
  # One unreachable source fails the update, yet the install may still succeed.
  log=$("${apt[@]}" update 2>&1 </dev/null) || echo "$log" >&2
  if ! log=$("${apt[@]}" install --yes --no-install-recommends "${missing[@]}" 2>&1 </dev/null); then
    echo "$log" >&2
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    return 2
  fi
}
