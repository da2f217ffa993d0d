# shellcheck shell=bash
# Gathers the licences of what a wheel or the site holds, from the very packages that built it.

# add_licence FOLDER NAME FILE...
add_licence() {
    mkdir -p "$1"
    cat "${@:3}" >"$1/$2.txt"
}

# add_debian_licences FOLDER PACKAGE...: with the texts that Debian keeps in one place for all.
add_debian_licences() {
    local package notice common
    for package in "${@:2}"; do
        notice=/usr/share/doc/$package/copyright
        mapfile -t common < <(grep -oE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' \
            "$notice" | sort -u)
        add_licence "$1" "$package" "$notice" "${common[@]}"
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
