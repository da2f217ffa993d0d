# shellcheck shell=bash
# Gathers the licences of what a wheel or the site holds, from the very packages that built it.

# add_licence FOLDER NAME FILE...
add_licence() {
    mkdir -p "$1"
    cat "${@:3}" >"$1/$2.txt"
}

# add_header_licences FOLDER INCLUDE_FOLDER: of the libraries that cmake/cross/HostHeaders.cmake
# lends. Their headers state them, on any system; nlohmann's only name the MIT licence.
add_header_licences() {
    add_licence "$1" fmt <(sed '/\*\//q' "$2/fmt/format.h")
    add_licence "$1" xxhash <(sed '/\*\//q' "$2/xxhash.h")
    add_licence "$1" nlohmann_json \
        <(grep -RhE 'CopyrightText:|Copyright \(c\)' "$2/nlohmann/" | sort -u) \
        <(sed -n '/^Permission/,$p' "${root:?}/LICENSE")
}

# add_debian_licences FOLDER PACKAGE...: with the texts that Debian keeps in one place for all.
add_debian_licences() {
    local package notice text files
    for package in "${@:2}"; do
        notice=/usr/share/doc/$package/copyright
        files=("$notice")
        while read -r text; do files+=("$text"); done < <(
            grep -oE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$notice" | sort -u)
        add_licence "$1" "$package" "${files[@]}"
    done
}

# add_conda_licences FOLDER PREFIX PACKAGE...: conda keeps them where it unpacked the package.
add_conda_licences() {
    local package unpacked
    for package in "${@:3}"; do
        unpacked=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' \
            "$2/conda-meta/$package"-[0-9]*.json)
        add_licence "$1" "$package" "$unpacked"/info/licenses/*
    done
}
