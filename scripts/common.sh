# shellcheck shell=bash
# What the scripts share. They run in the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# shellcheck disable=SC2034 # for the scripts
build_packages=(gcc libc6-dev binutils cmake make spirv-headers ocl-icd-opencl-dev llvm-19-dev
    spirv-tools)

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs those of the named Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here. If a later step fails, install what matches these" \
            "Debian packages: $*" >&2
        return
    fi
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "error: there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}"
    "${apt[@]}" update
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >/dev/null
}

# build FOLDER TARGETS [CMAKE OPTION...]
build() {
    local targets
    read -ra targets <<<"$2"
    echo "Building in $1"
    cmake -S . -B "$1" --log-level=WARNING --no-warn-unused-cli \
        -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "${@:3}"
    cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${targets[@]}"
}
