# shellcheck shell=bash
# Sourced by the other scripts: the packages that each job needs, and how to get them.
# shellcheck disable=SC2034 # the lists are used by the scripts that source this one

package_table=$(dirname "${BASH_SOURCE[0]}")/../cmake/packages.txt

# packages_for COLUMN PATTERN prints one column of the table's rows whose name or kind matches.
packages_for() {
    awk -F ' *[|] *' -v column="$1" -v pattern="^($2)\$" \
        '!/^#/ && ($1 ~ pattern || $2 ~ pattern) && $column != "-" { printf "%s ", $column }' "$package_table"
}

read -ra needed_packages <<<"$(packages_for 3 'tool|library|runtime') libgl1-mesa-dri"
read -ra optional_packages <<<"$(packages_for 3 optional)"
build_packages=("${needed_packages[@]}" "${optional_packages[@]}")
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool xclip openbox python3
    x11-apps x11-xkb-utils x11-xserver-utils python3-gi gir1.2-gtk-3.0 poppler-utils libpugixml-dev
    fonts-wqy-microhei)
bench_packages=(libbenchmark-dev libboost-graph-dev time xauth)
clang_packages=(clang libclang-rt-dev llvm) # the last has the symbolizer for a sanitizer's report
read -ra web_packages <<<"$(packages_for 3 'CMake|Ninja|fmt|nlohmann-json|utfcpp|stb|any font|Inter|JetBrains Mono')"
lint_packages=(git jq clang-format clang-tidy clang-tools shellcheck flake8)

has() {
    command -v "$1" >/dev/null
}

has_apt() {
    has apt-get && has dpkg-query
}

is_optional() {
    [[ " ${optional_packages[*]} " == *" $1 "* ]]
}

# With apt, installs those of the named packages that are missing. An optional one that cannot be had
# is passed over. It writes to standard error only, so that the program's own output can be piped.
install_missing() {
    has_apt || return 0
    local package missing=() needed=() wanted=() as_root=(env)
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
            is_optional "$package" || needed+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        # What the build can do without is not worth asking for a password at every launch.
        ((${#needed[@]})) || sudo -n true 2>/dev/null || return 0
        if ! has sudo; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo env)
    fi
    # One unreachable source must not stop the packages that the others have.
    if ((${#needed[@]})); then
        echo "Installing with apt: ${missing[*]}" >&2
        "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    fi
    for package in "${missing[@]}"; do
        if ! is_optional "$package" || [[ $(apt-cache madison "$package" 2>/dev/null) ]]; then
            wanted+=("$package")
        fi
    done
    ((${#wanted[@]})) || return 0
    ((${#needed[@]})) || echo "Installing with apt: ${wanted[*]}" >&2
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${wanted[@]}" </dev/null >&2 ||
        ((${#needed[@]} == 0))
}

# CMake names the libraries that are missing. This names what CMake needs in order to look.
require_tools() {
    local tool missing=() pattern=library
    has "${CXX:-c++}" || has g++ || has clang++ || missing+=("C++20 compiler")
    [[ $(cmake --version 2>/dev/null) =~ version.(3\.2[2-9]|3\.[3-9][0-9]|[4-9]) ]] || missing+=(CMake)
    has ninja || has make || missing+=(Ninja)
    ((${#missing[@]})) || return 0
    has pkg-config || has pkgconf || missing+=(pkg-config)
    for tool in "${missing[@]}"; do
        pattern+="|${tool//+/.}"
    done
    cat >&2 <<END
Missing, or too old: $(printf '%s, ' "${missing[@]}")so the libraries could not be looked for.
One of these installs all that the build needs, and passes over what you have:
    dnf install $(packages_for 4 "$pattern")
    pacman -S --needed $(packages_for 5 "$pattern")
    brew install $(packages_for 6 "$pattern")
END
    exit 2
}

# configure PRESET [OPTION...], from the project's folder.
configure() {
    local preset=$1 generator=Ninja
    shift
    require_tools
    # A try that failed would hold the next one to its compiler and generator.
    if [[ ! -f build/$preset/build.ninja && ! -f build/$preset/Makefile ]]; then
        rm -rf "build/$preset/CMakeCache.txt" "build/$preset/CMakeFiles"
    fi
    if ! has ninja || [[ -f build/$preset/Makefile ]]; then
        generator="Unix Makefiles"
    fi
    cmake --preset "$preset" -G "$generator" "$@"
}

# Puts Emscripten, Node.js and the font tools first on the path, from the project's folder. They are
# conda-forge's, since Debian's Emscripten is too old for C++20. 4.0.9 fails to link there.
use_web_tools() {
    local conda tools=$PWD/build/emscripten
    install_missing "${web_packages[@]}"
    if [[ ! -x $tools/bin/pyftsubset ]]; then
        if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
            echo "The web page needs micromamba, mamba or conda, to install Emscripten. Install one and try again." >&2
            exit 2
        fi
        echo "Installing Emscripten into build/emscripten." >&2
        "$conda" create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
            emscripten=3.1.58 nodejs fonttools brotli-python >&2
    fi
    export PATH=$tools/bin:$PATH
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        npm ci --ignore-scripts --no-audit --no-fund >&2
    fi
}

cores=$(nproc 2>/dev/null || sysctl -n hw.ncpu)
