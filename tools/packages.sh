# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that Oddscope needs, and how to install them. Sourced by ./run and .ci/run.

build_packages=(
    g++ cmake ninja-build ccache mold pkg-config
    libboost-dev libcli11-dev libhwy-dev libicu-dev libpugixml-dev libzip-dev nlohmann-json3-dev zlib1g-dev
)
window_packages=(
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins libgl-dev libqcustomplot-dev libgraphviz-dev
    fonts-dejavu-core fonts-noto-cjk qt6-translations-l10n
)
test_packages=(doctest-dev python3 graphviz poppler-utils)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck mypy pyflakes3)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        name_what_is_missing "$@"
        return
    fi
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# Without apt the names of packages differ, so look for the programs and headers themselves.
name_what_is_missing() {
    local missing=() name
    for name in c++ cmake ninja pkg-config python3; do
        command -v "$name" >/dev/null || missing+=("$name")
    done
    if command -v pkg-config >/dev/null; then
        for name in icu-uc libgvc libhwy libzip pugixml zlib; do
            pkg-config --exists "$name" || missing+=("$name")
        done
    fi
    echo "There is no apt here, so nothing gets installed. On Debian the packages are: $*" >&2
    if ((${#missing[@]} > 0)); then
        echo "Missing: ${missing[*]}. CMake names any other library that it cannot find." >&2
        return 1
    fi
}
