# shellcheck shell=bash
# Builds of tests/alone, for the checks that share them. Source scripts/common.sh first.

clang=clang++-$(llvm_version)

# build_alone FOLDER CMAKE_OPTION...: with assertions, and unoptimised, which compiles soonest.
build_alone() {
    local folder=$1
    shift
    cmake -S tests/alone -B "$folder" -G Ninja --log-level=WARNING --no-warn-unused-cli \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= \
        -DCMAKE_DISABLE_FIND_PACKAGE_{TBB,Boost}=ON "$@"
    cmake --build "$folder" --parallel "${jobs:?}" -- --quiet -k 0
}

# Into build/alone, with Clang and libc++, as on macOS.
build_alone_here() {
    need "${clang/++/}" "libc++-${clang#*-}-dev" "libc++abi-${clang#*-}-dev"
    build_alone build/alone -DCMAKE_CXX_COMPILER="$clang" -DCMAKE_CXX_FLAGS=-stdlib=libc++
}
