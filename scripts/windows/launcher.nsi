; ThetaLab.exe, which opens the window with no console, from wherever its folder is.
!include common.nsh
!include FileFunc.nsh
OutFile "${STAGE}/ThetaLab.exe"
Icon "${ICON}"
SilentInstall silent

Section
  ${GetParameters} $0
  Exec '"$EXEDIR\runtime\pythonw.exe" "$EXEDIR\app\main.py" $0'
  IfErrors 0 +2
    MessageBox MB_ICONSTOP "ThetaLab cannot find its files. Extract the whole zip first.$\n找不到 ThetaLab 的文件。请先解压整个 zip 文件。"
SectionEnd
