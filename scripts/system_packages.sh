#!/bin/sh
# The libraries that Qt's wheels expect on Debian and Ubuntu, and fonts for Latin and Chinese text.
# Root installs them; anyone else is told how. Elsewhere the program names what it lacks.
command -v dpkg-query >/dev/null || exit 0
missing=
for package in libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 \
    libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-dejavu-core fonts-noto-cjk; do
    dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0
if [ "$(id -u)" = 0 ]; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
else
    echo "Some system packages are missing. Install them with: sudo apt install$missing" >&2
fi
