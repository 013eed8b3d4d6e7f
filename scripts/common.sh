# shellcheck shell=bash
# What the scripts share. They run in the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# shellcheck disable=SC2034 # for the scripts
{
    build_packages=(gcc libc6-dev binutils cmake make spirv-headers ocl-icd-opencl-dev llvm-19-dev
        spirv-tools libjsmn-dev)
    test_packages=(python3 llvm-19 llvm-19-tools clang-19 g++ ninja-build meson pkg-config git
        dpkg-dev file locales libmpfr-dev neovim)
    # What Intel's offline compiler loads.
    [[ $HOSTTYPE != x86_64 ]] || test_packages+=(libigc1 libigdfcl1 libigdgmm12)
    lint_packages=(git clang-format-14 clang-tidy-14 shellcheck mypy flake8 lua-check)
    declare -A system_packages=(
        # Without its preloader, Wine now and then finds the heap at an address that it needs.
        [windows]="gcc-mingw-w64-x86-64-win32 wine64 wine64-preloader clang-19"
        [musl]="musl-tools"
        [aarch64]="gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user"
        [arm]="gcc-arm-linux-gnueabihf libc6-dev-armhf-cross qemu-user"
    )
}
apt_options=()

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
    "${apt[@]}" install --yes --no-install-recommends "${apt_options[@]}" "${missing[@]}" >/dev/null
}

tools_prefix=${OCLCC_TEST_PREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/oclcc/test-tools}

# get_from_conda FOLDER FILE PACKAGE...: installs conda-forge's packages, unless FOLDER has FILE.
get_from_conda() {
    [[ ! -e $1/$2 ]] || return 0
    local conda
    for conda in ${OCLCC_TEST_CONDA-micromamba mamba conda}; do
        command -v "$conda" >/dev/null || continue
        echo "Getting ${*:3} from conda-forge into $1"
        "$conda" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
            "${@:3}" >/dev/null && return
        echo "warning: $conda failed" >&2
    done
    echo "Tests that need ${*:3} are skipped. With micromamba, mamba or conda on the PATH," \
        "this script gets them." >&2
}

# Debian 12 has no CPU driver that takes SPIR-V, no recent llvm-spirv, and no ptxas in its main part.
get_driver() {
    get_from_conda "$tools_prefix" bin/llvm-spirv-19 pocl-cpu=7.1 llvm-spirv-19 spirv-tools
}

get_ptxas() {
    command -v ptxas >/dev/null || get_from_conda "$tools_prefix-ptxas" bin/ptxas cuda-nvcc-tools=13.0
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
