# shellcheck shell=bash
# Shared by the scripts: installing packages and building. Everything it says goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

# need PACKAGE...: installs those of the Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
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
        nlohmann-json3-dev libzstd-dev libxxhash-dev libedit-dev libcpp-httplib-dev
}

# need_python_tools: makes $python_tools, an environment with what builds and checks the package.
python_tools=$root/build/python-tools
need_python_tools() {
    local packages=(pip scikit-build-core auditwheel patchelf numpy gymnasium mypy)
    [[ $(cat "$python_tools/packages" 2>/dev/null) != "${packages[*]}" ]] || return 0
    echo "Installing ${packages[*]} into $python_tools" >&2
    if command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$python_tools" --channel conda-forge \
            python=3.11 "${packages[@]}" >&2
    else
        need python3-venv
        python3 -m venv "$python_tools"
        "$python_tools/bin/pip" install --quiet "${packages[@]}" >&2
    fi
    echo "${packages[*]}" >"$python_tools/packages"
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
            -prune -o -type f -name "$pattern" -printf '%P\n' | sort)
    done
}
