# Sourced by scripts/package and scripts/test-windows: Windows' Python and wheels, fetched on Linux.
source "$(dirname "${BASH_SOURCE[0]}")/../prepare.sh"
cd "$project"

python_version=3.12
work=$project/build/windows
version=$(sed -n 's/^VERSION = "\(.*\)"$/\1/p' model/__init__.py)
installer=$project/dist/ThetaLab-$version-setup.exe

if ! command -v micromamba >/dev/null; then
    echo "Windows' Python comes from conda-forge, so this needs micromamba: https://mamba.readthedocs.io" >&2
    exit 1
fi
export MAMBA_ROOT_PREFIX=$work/conda

# from_conda_forge FOLDER PLATFORM PACKAGE…
from_conda_forge() {
    [ -d "$1" ] || micromamba create -yq --always-copy -p "$1" --platform "$2" -c conda-forge "${@:3}"
}

# windows_wheels FOLDER, with the requirements on standard input
windows_wheels() {
    uv pip install -q --python-platform windows --python-version $python_version --no-deps --link-mode copy \
        --target "$1" -r -
}
