#!/usr/bin/env bash
# Checks a folder that carries its own libraries: an exported app, or the portable studio. Usage: bundle.sh FOLDER
set -euo pipefail
cd "$1"
faults=0
fault() {
    echo "$*" >&2
    faults=1
}

# Ubuntu 22.04 has these, and is the oldest system that a bundle runs on.
declare -A newest=([GLIBC]=2.35 [GLIBCXX]=3.4.30 [CXXABI]=1.3.13 [GCC]=12.0.0)
system='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|cups)\.so.*)$'
while read -r file; do
    headers=$(objdump -p "$file")
    while read -r library; do
        [[ $library =~ $system || -e lib/$library ]] || fault "$file needs $library, which is not bundled."
    done < <(awk '$1 == "NEEDED" { print $2 }' <<<"$headers")
    while IFS=_ read -r family version; do
        [[ -v newest[$family] ]] || continue
        # A name in the place of a number, such as GLIBC_ABI_DT_RELR, sorts last.
        sort -VC <<<"$version"$'\n'"${newest[$family]}" || fault "$file needs ${family}_$version."
    done < <(awk '/^Version References/ { listed = 1 } listed && /^ +0x/ { print $4 }' <<<"$headers")
done < <(find bin lib plugins -type f \( -name 'brickloop*' -o -name '*.so*' \))

for plugin in libqxcb libqoffscreen libqjpeg libcomposeplatforminputcontextplugin libibusplatforminputcontextplugin; do
    compgen -G "plugins/*/$plugin.so" >/dev/null || fault "The plug-in $plugin is missing."
done

if [[ -e /etc/debian_version ]]; then
    for notice in licences/*.txt; do
        package=$(basename "$notice" .txt)
        [[ $package == README || $package == brickloop ]] && continue
        source=$(dpkg-query --show --showformat='${source:Package}/${source:Version}\n' "$package" | head -n 1)
        grep -qxF "$package: https://snapshot.debian.org/package/${source/:/%3A}/" licences/README.txt ||
            fault "licences/README.txt lacks the source of $package."
    done
fi
exit "$faults"
