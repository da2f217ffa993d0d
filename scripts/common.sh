# shellcheck shell=bash
# Shared by the scripts: installing packages and building. Everything it says goes to stderr.
# The scripts keep to bash 3.2, which macOS has: to expand an empty array is an error there.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

# need PACKAGE...: installs those of the Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=(env)
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

need_build_packages() {
    need g++ cmake ninja-build pkg-config libboost-program-options-dev libtbb-dev libfmt-dev \
        nlohmann-json3-dev libzstd-dev libxxhash-dev libedit-dev
}

need_node_packages() {
    command -v node >/dev/null || need nodejs
    command -v npm >/dev/null || need npm
    [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
        npm --prefix "$root/web" ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
}

need_chromium() {
    need_node_packages
    command -v "${CHROMIUM:-chromium}" >/dev/null || need chromium
    need fonts-liberation # the tests measure text
}

# need_tools SET: installs the packages of scripts/tools/SET.txt from conda-forge into $tools/SET.
tools=$root/build/tools
need_tools() {
    local list=$root/scripts/tools/$1.txt prefix=$tools/$1 options=(--yes --channel conda-forge) log
    ! cmp -s "$list" "$prefix/installed.txt" || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to install the tools in scripts/tools/$1.txt." >&2
        exit 1
    fi
    echo "Installing the tools in scripts/tools/$1.txt" >&2
    [[ $1 != windows-* ]] || options+=(--platform win-64)
    rm -rf "$prefix"
    if ! log=$(micromamba create "${options[@]}" --prefix "$prefix" --file "$list" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
    cp "$list" "$prefix/installed.txt"
}

# use_compiler_of SET: from here on, CMake builds with that set's tools and libraries alone.
use_compiler_of() {
    need_tools "$1"
    export PATH=$tools/$1/bin:$PATH CXX=$tools/$1/bin/x86_64-conda-linux-gnu-c++
    export CMAKE_PREFIX_PATH=$tools/$1 PKG_CONFIG_LIBDIR=$tools/$1/lib/pkgconfig
    export LDFLAGS=-Wl,-rpath-link,$tools/$1/lib
}

# Builds with the same compiler and options, in any folders of build/, then compile a file once.
share_compilations() {
    need ccache
    export CMAKE_CXX_COMPILER_LAUNCHER=$root/scripts/compile CCACHE_DIR=$root/build/ccache
}

# llvm_version: 16 where the system offers it, else 19. Older ones cannot parse libstdc++ 12.
llvm_version() {
    if ! command -v clang-tidy-16 >/dev/null &&
        grep -qsE '^VERSION_ID="(1[3-9]|2[5-9]\.[0-9]+)"' /etc/os-release; then
        echo 19
    else
        echo 16
    fi
}

# build_and_test PRESET [CMAKE_OPTION...]
build_and_test() {
    local preset=$1
    shift
    cmake --preset "$preset" --log-level=WARNING "$@" >&2
    cmake --build --preset "$preset" --parallel "$jobs" >&2
    ctest --preset "$preset" --parallel "$jobs"
}

# sources PATTERN...: the project's files that match, relative to the root.
sources() {
    local pattern
    for pattern in "$@"; do
        (cd "$root" && find . \( -name 'build*' -o -name node_modules -o -name .git \) -type d \
            -prune -o -type f -name "$pattern" -print | cut -c 3- | sort)
    done
}
