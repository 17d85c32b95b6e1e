# Sourced by scripts/test-windows: a Wine prefix, with the gaps of Wine 8 filled. None of this goes to users.
need_packages wine wine64 binutils xvfb xauth fonts-dejavu-core fonts-noto-cjk
export WINEPREFIX=$work/wine WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe,_wmi.pyd=d;ucrtbase,mscms=n,b"
# Off screen, Qt finds no fonts on Windows unless given a folder. Wine passes WINEQT_* on as QT_*.
export WINEQT_QPA_FONTDIR=Z:$WINEPREFIX/drive_c/windows/Fonts

# Python under Wine needs pipes as its standard streams.
windows() {
    : | timeout 3000 wine "$@" 2>&1 | cat
}

# stand_in NAME makes NAME.dll in System32, whose exports, on standard input, lead to other libraries.
stand_in() {
    { printf 'LIBRARY %s.dll\nEXPORTS\n' "$1"; cat; } >"$work/$1.def"
    ld -m i386pep --shared -e 0 -o "$system/$1.dll" "$work/$1.def"
}

system=$WINEPREFIX/drive_c/windows/system32
if [ ! -f "$system/icuuc.dll" ]; then
    mkdir -p "$work"
    { wine wineboot -i && wine winecfg -v win10; } </dev/null >/dev/null 2>&1
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc \
        "$WINEPREFIX/drive_c/windows/Fonts"
    from_conda_forge "$work/system-libraries" win-64 icu=78 ucrt
    # NumPy needs functions that only Microsoft's own C runtime has.
    cp --remove-destination "$work"/system-libraries/{ucrtbase.dll,Library/bin/icu{uc,dt}78.dll} "$system"
    # Rust, in python-calamine, takes its random numbers from here.
    stand_in bcryptprimitives <<<'ProcessPrng = advapi32.SystemFunction036'
    # Qt asks for the screen's colour profile. Each of these answers 0, for none.
    printf '%s = kernel32.IsDebuggerPresent\n' WcsCreateIccProfile {Wcs,}OpenColorProfile{A,W} CloseColorProfile \
        GetColorProfile{FromHandle,Header} GetColorDirectory{A,W} WcsGetDefaultColorProfile{,Size} \
        WcsGetUsePerUserProfiles | stand_in mscms
    # Qt links to Windows' own ICU, whose names carry no version.
    objdump -p "$system/icuuc78.dll" | grep -oE '\b(ucnv|UCNV)_\w+_78$' | sort -u |
        sed -E 's/(.*)_78/\1 = icuuc78.\1_78/' | stand_in icuuc
fi
