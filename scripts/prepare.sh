# Sourced by the other scripts: sets up uv, and installs Debian packages on request.
set -euo pipefail
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

qt_packages=(libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core)
desktop_packages=(
    libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0
    libxcb-shape0 libxcb-xkb1 libwayland-cursor0 libwayland-egl1 fonts-noto-cjk
)

# Installs those of the named packages that are absent. Other systems are left alone.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local installed name answer missing=() as_root=()
    # Newer releases rename some libraries, and the new package provides the old name.
    installed=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed' | tr , ' ')
    for name in "$@"; do
        grep -qF " $name " <<<"$installed" || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ]; then
        echo "ThetaLab needs these system packages: ${missing[*]}" >&2
        read -r -p "Install them with sudo? [y/N] " answer || answer=n
        if [[ $answer != [yY]* ]]; then
            echo "Going on without them." >&2
            return 0
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

export PATH="$PATH:$project/.tools/bin"
if ! command -v uv >/dev/null; then
    python3 -m pip --version >/dev/null 2>&1 || need_packages python3-pip ca-certificates
    python3 -m pip install --quiet --target "$project/.tools" uv
fi

# Trusts the certificates that the system does, as pip behind a company proxy would.
export UV_SYSTEM_CERTS=${UV_SYSTEM_CERTS:-true}

in_environment() {
    uv run --project "$project" --frozen "$@"
}
