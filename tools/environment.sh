# shellcheck shell=sh disable=SC2154
# Sourced by play, launch, test, dist and .ci/run, which set $root. Makes .venv and installs into it.
python="$root/.venv/bin/python"

# Installs from a requirements file, unless the very same list was installed before.
need() {
  # After the system's Python is upgraded, .venv may still start, but it finds none of its packages.
  if ! "$python" -c 'import pip' 2>/dev/null; then
    python3 -c 'import sys; sys.exit("TriPeaks needs Python 3.11 or later" if sys.version_info < (3, 11) else 0)'
    python3 -m venv --clear "$root/.venv"
  fi
  stamp=$(stamp_of "$1")
  if [ ! -e "$stamp" ]; then
    echo "Installing ${1#"$root/"} into .venv" >&2
    pip_install "$1"
    touch "$stamp"
  fi
}

# After `need`, tries once to install a list that the game can do without, and says nothing.
want() {
  stamp=$(stamp_of "$1")
  if [ ! -e "$stamp" ]; then
    pip_install "$1" >/dev/null 2>&1 || true
    touch "$stamp"
  fi
}

stamp_of() {
  printf %s "$root/.venv/installed-$(cksum <"$1" | cut -d ' ' -f 1)"
}

pip_install() {
  "$python" -m pip install --quiet --disable-pip-version-check --requirement "$1"
}
